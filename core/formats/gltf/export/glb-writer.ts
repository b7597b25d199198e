import { STATE_FLOATS } from '../../../physics/records';
import { InputError } from '../../../document/input-error';
import { GlbAnimation } from './glb-animation';
import { packGlb } from './glb-container';
import { lookKey } from './glb-meshes';
import { writeScene } from './glb-scene';
import {
  checkFileSize,
  type MotionBody,
  type MotionSetting,
  type MotionWriter,
} from '../../motion/motion';
import { hasPose, NodeAnimation } from './node-animation';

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
  #firstTick: number | undefined;
  #elapsed = 0;
  #keyBytes = 0;

  constructor(setting: MotionSetting, maxBytes = MAX_GLB_BYTES) {
    checkTickCount(setting.ticks ?? 0);
    this.#setting = setting;
    this.#maxBytes = maxBytes;
  }

  add(tick: number, bodies: readonly (MotionBody | undefined)[], states: Float32Array): void {
    this.#firstTick ??= tick;
    this.#elapsed = tick - this.#firstTick;
    checkTickCount(this.#elapsed + 1);
    bodies.forEach((body, slot) => {
      if (!body || !hasPose(states, slot * STATE_FLOATS)) return;
      const take = this.#takeOf(body);
      const before = take.byteLength;
      take.add(this.#elapsed, states, slot * STATE_FLOATS);
      this.#keyBytes += take.byteLength - before;
    });
    // The keys alone, to stop before memory runs out. The whole file is checked at the end.
    checkFileSize('glb', this.#keyBytes, this.#maxBytes);
  }

  async finish(): Promise<Uint8Array[]> {
    const { json, binary } = await writeScene(this.#takes, this.#setting);
    const animation = new GlbAnimation(json, binary, this.#setting.timestep);
    this.#takes.forEach((take, node) => animation.add(node, take, this.#elapsed));
    animation.finish();
    const chunks = packGlb(json, binary);
    const bytes = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    checkFileSize('glb', bytes, this.#maxBytes);
    return chunks;
  }

  #takeOf(body: MotionBody): NodeAnimation {
    let take = this.#takeByKey.get(body.key);
    if (take?.body === body) return take;
    if (!take || lookKey(take.body) !== lookKey(body)) {
      take = new NodeAnimation(body);
      this.#takes.push(take);
      this.#takeByKey.set(body.key, take);
    }
    take.body = body;
    return take;
  }
}
