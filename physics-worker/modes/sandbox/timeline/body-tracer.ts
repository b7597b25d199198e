import { AT_REST, type BodyState } from '../../../../core/physics/defs';
import { length, scale, subtract, type Vec3, ZERO } from '../../../../core/math/vectors';
import { type Mark, TRACE_TICKS } from '../../../../core/contracts/instruments';
import { type Energy, energyMeter } from '../../../simulation/energy';
import { Probe } from '../../../simulation/probe';
import {
  arrow,
  axisCurves,
  COLORS,
  energyPlot,
  plot,
  speedPlot,
} from '../../../simulation/readings';
import type { ColliderCache } from '../collider-cache';
import type { Emit } from '../emit';
import type { History, Sighting } from './history';

/** How many m the arrows have for each m/s and m/s², and the longest that a collision may make one. */
const VELOCITY_SCALE = 0.3;
const ACCELERATION_SCALE = 0.15;
const LONGEST_ARROW = 5;

/** Traces one body through the timeline, also through the ticks before it was chosen. */
export class BodyTracer {
  #state: BodyState = AT_REST;
  #energy: Energy = { kinetic: 0, potential: 0 };
  readonly #probe = new Probe(
    [{ label: 'body', color: COLORS.offset, read: () => this.#state.position }],
    [
      plot('Position', 'm', ...axisCurves(() => this.#state.position, ['x', 'y', 'z'])),
      speedPlot(() => this.#state.velocity),
      energyPlot(() => this.#energy),
    ],
  );
  /** The last tick that the page has. That one is sent again, as an edit may have changed it. */
  #sent = -Infinity;

  constructor(
    readonly id: number,
    private readonly history: History,
    private readonly colliders: ColliderCache,
    private readonly timestep: number,
    private readonly emit: Emit,
  ) {
    emit({ type: 'trace-started', layout: this.#probe.layout(timestep) });
  }

  /** The ticks after this one are no longer what the page has. */
  rewind(tick: number): void {
    this.#sent = Math.min(this.#sent, tick);
  }

  /** Tells the page what is new, with the arrows of the tick that is shown. */
  report(shown: number): void {
    const { history, id } = this;
    const from = Math.max(this.#sent, history.first, history.last - TRACE_TICKS + 1);
    const gap = this.#probe.row().map(() => NaN);
    const rows = history
      .follow(id, from, history.last)
      .map((seen) => (seen ? this.#row(seen) : gap));
    this.#sent = history.last;
    this.emit({ type: 'trace', trace: { from, rows }, marks: this.#arrows(shown) });
  }

  #row({ body: { def }, state, gravity }: Sighting): number[] {
    this.#state = state;
    this.#energy = energyMeter(this.colliders.physicsOf(def))(state, gravity);
    return this.#probe.row();
  }

  #arrows(shown: number): Mark[] {
    const seen = this.history.follow(this.id, Math.max(this.history.first, shown - 1), shown);
    const [before, now] = [seen.at(0), seen.at(-1)];
    if (!now) return [];
    const { velocity } = now.state;
    const acceleration: Vec3 = before
      ? scale(subtract(velocity, before.state.velocity), 1 / this.timestep)
      : ZERO;
    const metres = Math.min(ACCELERATION_SCALE, LONGEST_ARROW / length(acceleration));
    return [
      arrow('velocity', now.slot, velocity, VELOCITY_SCALE),
      arrow('acceleration', now.slot, acceleration, metres),
    ];
  }
}
