import { MathUtils } from 'three';
import { exposureTimes, type FilmOrder, tickAtTime } from '../../../../core/contracts/film';
import type { Frame } from '../../../../core/contracts/frame';
import { Random } from '../../../../core/math/random';
import { FILM_QUALITY } from '../../../film/film-canvas';
import type { FilmSource } from '../../../film/record-film';
import type { PhysicsClient } from '../../../physics/client';
import { finishedLoading } from '../../../viewport/redraw';
import type { SandboxController } from '../controller';
import { heardBy } from '../hearing';
import type { SandboxView } from '../view/view';

/** How far the take is run beyond a frame at a time. The history always has room for that many. */
const TICKS_AHEAD = 30;
const NO_LINES = new Float32Array();

/** Plays the paused take back for a film, and runs it on where the timeline ends. */
export class TakeSource implements FilmSource {
  readonly #lastTick: number;
  readonly #variations = new Random(1);
  /** The tick that is shown, and the last whose impacts have been given. */
  #tick: number | undefined;
  #heard: number;
  /** At the tick before, and at the one that is shown. */
  #jointLines: [Float32Array, Float32Array] = [NO_LINES, NO_LINES];

  constructor(
    private readonly order: FilmOrder,
    readonly view: SandboxView,
    private readonly sandbox: SandboxController,
    private readonly physics: PhysicsClient,
  ) {
    const end = Math.max(...exposureTimes(order, order.frames - 1));
    this.#lastTick = tickAtTime(end, sandbox.timestep).tick;
    this.#heard = tickAtTime(order.from, sandbox.timestep).tick;
  }

  async show(t: number): Promise<void> {
    const { tick, blend } = tickAtTime(t, this.sandbox.timestep);
    const frame = await this.#frameAt(tick);
    this.#blendJointLines(blend);
    const { width, height } = this.order;
    this.view.update({ frame, blend, seconds: 0, size: { width, height }, quality: FILM_QUALITY });
    await finishedLoading();
  }

  async takeSounds(): ReturnType<FilmSource['takeSounds']> {
    const [after, upTo] = [this.#heard, this.#tick ?? 0];
    this.#heard = upTo;
    const impacts = await this.physics.ask('impacts', { after, upTo });
    return impacts.map((impact) => ({
      t: impact.tick * this.sandbox.timestep,
      ...heardBy(this.view.camera, impact, this.#variations.next()),
    }));
  }

  async #seek(tick: number): Promise<void> {
    this.sandbox.send({ type: 'seek', tick, asRecorded: true });
    await this.physics.caughtUp();
    this.#tick = tick;
    this.#jointLines = [this.#jointLines[1], this.sandbox.report.peek()?.joints ?? NO_LINES];
  }

  /** They are reported by the tick, and in slow motion would run ahead of their bodies. */
  #blendJointLines(blend: number): void {
    const [before, now] = this.#jointLines;
    const report = this.sandbox.report.peek();
    if (!report || now.length === 0 || before.length !== now.length) return;
    const joints = now.map((value, i) => MathUtils.lerp(before[i], value, blend));
    this.sandbox.report.value = { ...report, joints };
  }

  /** A frame's previous poses are those that were shown last, so the tick before is shown first. */
  async #frameAt(tick: number): Promise<Frame> {
    const { physics, sandbox } = this;
    const { first = 0, last = 0 } = sandbox.report.peek() ?? {};
    if (first > 0 && tick <= first) await physics.ask('recall', { tick });
    if (tick > last) {
      await physics.ask('runTo', { tick: Math.min(tick + TICKS_AHEAD, this.#lastTick) });
      this.#tick = undefined;
    }
    if (tick !== this.#tick) {
      if (tick - 1 !== this.#tick) await this.#seek(tick - 1);
      await this.#seek(tick);
    }
    const frame = physics.frames.read();
    if (frame.header.tick !== tick || physics.modeOf(frame.header.session) !== 'sandbox')
      throw new Error(`The take does not reach ${(tick * sandbox.timestep).toFixed(2)} s.`);
    return frame;
  }
}
