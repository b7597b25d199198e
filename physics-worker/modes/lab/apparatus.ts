import type { BodyInit, BodyState } from '../../../core/physics/defs';
import { type BodyId, slotOf } from '../../../core/physics/ids';
import { add, type Quat, scale, subtract, type Vec3, ZERO } from '../../../core/math/vectors';
import type { World } from '../../world/world';
import { LabModel, type Settings } from '../../../core/contracts/lab';
import type { RenderInstance } from '../../../core/contracts/render-instances';
import type { Gauge } from '../../simulation/probe';
import { COLORS } from '../../simulation/readings';
import type { Stage } from '../../simulation/stage';
import { Keyboard } from './keyboard';
import { Particle, type ParticleInit } from './particle';

export interface Appearance {
  model: keyof typeof LabModel;
  /** In m across. */
  size?: number | Vec3;
  color?: number;
  /** What its trail is called, if it leaves one. */
  trail?: string;
  /** From where it is to where it is drawn. */
  offset?: Vec3;
  /** These two may read values that were remembered before the particle was made. */
  rotation?: () => Quat;
  isHidden?: () => boolean;
}

/** A particle, and the slot of the body that shows it. */
export type Shown = Particle & { readonly slot: number };

/** Puts things back as they were when it was made. */
export type Snapshot = () => void;

function lookOf({ model, size = 1, color }: Appearance): RenderInstance {
  const usual = model.startsWith('ghost') ? COLORS.exact : COLORS.body;
  const sides: Vec3 = typeof size === 'number' ? [size, size, size] : size;
  return { model: LabModel[model], size: sides, color: color ?? usual };
}

/** What a lesson is built from. All that it gets here is remembered, so it can be scrubbed. */
export class Apparatus<S = Settings> {
  readonly keys = new Keyboard();
  readonly trails: Gauge<Vec3>[] = [];
  readonly #particles: Particle[] = [];
  readonly #savers: (() => Snapshot)[] = [];
  readonly #props: (() => void)[] = [];
  readonly #meters: (() => void)[] = [];
  readonly #ticks = this.remember(0);
  readonly #settings: { value: S };

  constructor(
    private readonly stage: Stage,
    settings: S,
  ) {
    this.#settings = this.remember(settings);
  }

  get settings(): S {
    return this.#settings.value;
  }

  get world(): World {
    return this.stage.world;
  }

  /** Seconds a tick. */
  get dt(): number {
    return this.world.def.timestep;
  }

  /** Of the present state, in s. */
  get time(): number {
    return this.#ticks.value * this.dt;
  }

  /** A value that changes from tick to tick. Replace it; never change it in place. */
  remember<T>(value: T): { value: T } {
    const cell = { value };
    this.#savers.push(() => {
      const saved = cell.value;
      return () => void (cell.value = saved);
    });
    return cell;
  }

  /** A particle whose body and trail follow its commits. The body touches nothing. */
  particle(init: ParticleInit, appearance: Appearance): Shown {
    const { offset = ZERO, rotation, isHidden } = appearance;
    const look = lookOf(appearance);
    const particle = new Particle(init);
    let place: Vec3 | undefined = add(particle.position, offset);
    const shape = { type: 'sphere', radius: 0.5 } as const;
    const pose = (position: Vec3): Partial<BodyState> => ({
      position,
      ...(rotation && { rotation: rotation() }),
    });
    const body = this.stage.add({ shape, ...pose(place), motion: 'kinematic', mask: 0 }, look);
    this.#addTrail(appearance, () => place);
    particle.onCommit(({ position }) => {
      const wasShown = place !== undefined;
      place = isHidden?.() ? undefined : add(position, offset);
      if (place) this.world.setState(body, pose(place));
      if (wasShown !== (place !== undefined)) this.stage.setLook(body, place && look);
    });

    this.#particles.push(particle);
    this.#savers.push(() => {
      const { position, velocity } = particle;
      return () => {
        particle.next = { position, velocity };
        particle.commit();
      };
    });
    return Object.assign(particle, { slot: slotOf(body) });
  }

  /** Tells a velocity's rate of change over the last tick, for motion that has no law to ask. */
  accelerometer(velocity: () => Vec3, atStart = ZERO): () => Vec3 {
    const last = this.remember({ velocity: velocity(), acceleration: atStart });
    this.#meters.push(() => {
      const acceleration = scale(subtract(velocity(), last.value.velocity), 1 / this.dt);
      last.value = { velocity: velocity(), acceleration };
    });
    return () => last.value.acceleration;
  }

  /** Whether the clock has got to a time in s, give or take rounding. */
  hasReached(time: number): boolean {
    return this.time >= time - 1e-9;
  }

  /** Scenery that stands wherever `place` says. */
  prop(place: () => Vec3, appearance: Appearance): void {
    const particle = this.particle({ position: place() }, appearance);
    this.#props.push(() => {
      particle.next.position = place();
      particle.commit();
    });
  }

  /** For live controls. */
  change(settings: Partial<S>): void {
    this.#settings.value = { ...this.settings, ...settings };
    for (const moveProp of this.#props) moveProp();
  }

  /** A body that the engine moves. */
  body(init: BodyInit, appearance: Appearance): BodyId {
    const body = this.stage.add(init, lookOf(appearance));
    const state = (): BodyState => this.world.stateOf(body);
    this.#addTrail(appearance, () => state().position);
    this.#savers.push(() => {
      const saved = state();
      return () => this.world.setState(body, saved);
    });
    return body;
  }

  /** Ends a tick: every particle takes its next motion. */
  commit(): void {
    for (const particle of this.#particles) particle.commit();
    for (const measure of this.#meters) measure();
    this.keys.endTick();
    this.#ticks.value++;
  }

  snapshot(): Snapshot {
    const parts = this.#savers.map((save) => save());
    return () => parts.forEach((restore) => restore());
  }

  #addTrail(appearance: Appearance, read: () => Vec3 | undefined): void {
    const { trail: label, model } = appearance;
    const dashed = model.startsWith('ghost');
    if (label) this.trails.push({ label, color: lookOf(appearance).color, dashed, read });
  }
}
