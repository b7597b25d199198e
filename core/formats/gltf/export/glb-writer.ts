import { STATE_FLOATS } from '../../../physics/records';
import { InputError } from '../../../document/input-error';
import { GltfRewriter } from '../rewrite/rewriter';
import { GlbAnimation } from './glb-animation';
import { addCamera } from './glb-camera';
import { lookKey } from './glb-meshes';
import { writeScene } from './glb-scene';
import {
  checkFileSize,
  type MotionBody,
  type MotionSetting,
  type MotionWriter,
} from '../../motion/motion';
import { Handovers } from './handover';
import { KeyBatch } from './key-batch';
import { hasPose, NodeAnimation } from './node-animation';
import { SkinBake } from './skin-bake';
import { SourceBake } from './source-bake';

const MAX_GLB_BYTES = 2e9;

/** Key times are 32-bit floats, which beyond this cannot tell half ticks apart. */
const MAX_TICKS = 4_000_000;

function checkTickCount(ticks: number): void {
  if (ticks > MAX_TICKS)
    throw new InputError(`A GLB file holds at most ${MAX_TICKS} ticks. Choose a shorter range.`);
}

export class GlbWriter implements MotionWriter {
  readonly #setting: MotionSetting;
  readonly #maxBytes: number;
  readonly #takes: NodeAnimation[] = [];
  readonly #takeByKey = new Map<number, NodeAnimation>();
  readonly #bake: SourceBake | undefined;
  readonly #handovers = new Handovers();
  readonly #skins: SkinBake;
  #firstTick: number | undefined;
  #elapsed = 0;
  readonly #batch = new KeyBatch();
  /** Those of the last tick, and the take in each slot. */
  #bodies: readonly (MotionBody | undefined)[] | undefined;
  #takeAt: (NodeAnimation | undefined)[] = [];

  constructor(setting: MotionSetting, maxBytes = MAX_GLB_BYTES) {
    checkTickCount(setting.ticks ?? 0);
    this.#setting = setting;
    this.#maxBytes = maxBytes;
    this.#skins = new SkinBake(setting);
    this.#bake = setting.source && new SourceBake(setting.source, this.#skins.sourceNodes);
  }

  add(tick: number, bodies: readonly (MotionBody | undefined)[], given: Float32Array): void {
    const states = this.#bake?.relative(bodies, given) ?? given;
    this.#firstTick ??= tick;
    this.#elapsed = tick - this.#firstTick;
    checkTickCount(this.#elapsed + 1);
    const last = this.#bodies;
    const isSame =
      last?.length === bodies.length && last.every((body, slot) => body === bodies[slot]);
    if (!isSame) this.#batch.flush();
    const kept = isSame ? last : Array.from(bodies);
    const { before, after } = this.#handovers.next(kept, given);
    for (const { body, pose } of before) this.#takeOf(body).addUnseen(this.#elapsed - 1, pose);
    for (const { body, pose } of after)
      this.#takeOf(body).addUnseen(this.#elapsed, this.#bake?.asCarried(body, pose) ?? pose);
    this.#skins.add(tick, this.#elapsed, bodies, given);
    if (!isSame) this.#findTakes(kept, states);
    this.#batch.add(this.#elapsed, this.#takeAt, states);
    if (this.#batch.mostBytes + this.#skins.byteLength > this.#maxBytes) this.#batch.flush();
    // The keys alone, to stop before memory runs out. The whole file is checked at the end.
    checkFileSize('glb', this.#batch.byteLength + this.#skins.byteLength, this.#maxBytes);
  }

  async finish(): Promise<Uint8Array[]> {
    const { source, timestep, camera, warn } = this.#setting;
    const bake = this.#bake;
    this.#batch.flush();
    for (const take of this.#takes) take.finish();
    const added = this.#takes.filter(({ body }) => !bake?.has(body));
    const written = await writeScene(added, this.#setting);
    const file = new GltfRewriter(source?.original ?? written);
    const animation = new GlbAnimation(file, timestep);

    const own = this.#takes.filter(({ body }) => bake?.has(body));
    for (const warning of bake?.write(file, animation, own, this.#elapsed) ?? []) warn?.(warning);
    const firstNode = source ? file.append(written) : 0;
    added.forEach((take, i) => {
      const scale = take.scaleKeys(this.#elapsed);
      animation.add(firstNode + i, {
        translation: take.translation.moves ? take.translation.keys : undefined,
        rotation: take.rotation.moves ? take.rotation.keys : undefined,
        scale: scale && { ...scale, isStepped: true },
      });
    });
    await this.#skins.write(file, animation, this.#elapsed);
    // Its times are those of the take, so it fits only a range that starts at 0.
    if (this.#firstTick === 0 && !animation.isEmpty) bake?.copyOtherChannels(file, animation);
    animation.finish();
    addCamera(file, camera);
    const chunks = file.toGlb();
    const bytes = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    checkFileSize('glb', bytes, this.#maxBytes);
    return chunks;
  }

  /** A body gets its take with its first pose, so they are sought again while one has had none. */
  #findTakes(bodies: readonly (MotionBody | undefined)[], states: Float32Array): void {
    this.#bodies = bodies;
    this.#takeAt = Array.from(bodies, (body, slot) => {
      if (!body || this.#skins.has(body)) return undefined;
      if (hasPose(states, slot * STATE_FLOATS)) return this.#takeOf(body);
      return (this.#bodies = undefined);
    });
  }

  #takeOf(body: MotionBody): NodeAnimation {
    let take = this.#takeByKey.get(body.key);
    if (take?.body === body) return take;
    if (!take || (!this.#bake?.has(body) && lookKey(take.body) !== lookKey(body))) {
      take = new NodeAnimation(body, this.#setting, !take && body.isProp === true);
      this.#takes.push(take);
      this.#takeByKey.set(body.key, take);
    }
    take.body = body;
    return take;
  }
}
