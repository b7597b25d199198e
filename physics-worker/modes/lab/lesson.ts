import type { ImpactEvent } from '../../world/impact-events';
import type { Plot } from '../../../core/contracts/instruments';
import type {
  Answer,
  Brief,
  Control,
  Question,
  Readout,
  Staging,
} from '../../../core/contracts/lab';
import type { DataGauge, Gauge } from '../../simulation/probe';
import type { Apparatus } from './apparatus';
import type { Motion } from './particle';

/** A lesson that is running. */
export interface Experiment {
  staging: Staging;
  question: Question;
  /** Undefined until the motion has shown it. The first that is given stands. */
  answer(): Answer | undefined;
  /** The motion that it is about. */
  subject: () => Motion;
  /** Writes what comes next, and pushes the engine's bodies. The commit follows the engine's step. */
  step(): void;
  afterStep?(impacts: readonly ImpactEvent[]): void;
  readout(): Readout;
  plots: Plot<Gauge>[];
  /** Motion and energy, for export. */
  data: DataGauge[];
}

type Controls = Readonly<Record<string, Control>>;

export type SettingsOf<C extends Controls> = {
  readonly [Name in keyof C]: Extract<Control, { type: C[Name]['type'] }>['value'];
};

export interface Lesson<C extends Controls = Controls> extends Brief<C> {
  /** A control named `timestep` sets the length of a tick. Otherwise that is 1/60 s. */
  build(lab: Apparatus<SettingsOf<C>>): Experiment;
}

/** Gives `build` the types of the lesson's own controls. */
export function defineLesson<const C extends Controls>(lesson: Lesson<C>): Lesson {
  return lesson;
}
