import type { Curve, Mark, TraceLayout, TraceRows, Vec3 } from './instruments';

export const LabModel = {
  cube: 1,
  sphere: 2,
  ghostCube: 3,
  ghostSphere: 4,
  cylinder: 5,
  hoop: 6,
} as const;

/** By their place on a US keyboard. */
export const LESSON_KEYS = ['W', 'A', 'S', 'D', 'F'] as const;
export type LessonKey = (typeof LESSON_KEYS)[number];

/** `value` is the default. A change starts the lesson again, unless the control is `live`. */
export type Control = { label: string; live?: boolean } & (
  | {
      type: 'slider';
      value: number;
      unit: string;
      range: readonly [min: number, max: number];
      decimals: number;
      /** Above 1, low values get more of the track. */
      curve?: number;
    }
  | { type: 'switch'; value: boolean }
  /** One of the options, which are labels by id. */
  | { type: 'choice'; value: string; options: Readonly<Record<string, string>> }
  /** One or more of the options. */
  | { type: 'picks'; value: readonly string[]; options: Readonly<Record<string, Curve>> }
  /** Dragged in the view, at its own height. */
  | { type: 'point'; value: Vec3 }
);

export type Setting = Control['value'];
export type Settings = Readonly<Record<string, Setting>>;

export interface Staging {
  /** What the view has to take in: a centre, and a width and height in m. It grows to hold the trails. */
  centre: Vec3;
  span: readonly [width: number, height: number];
  /** Level motion is seen from above, upright motion from the side, and free motion at a slant. */
  plane: 'level' | 'upright' | 'free';
  /** Its height in m at x = 0, and by how many radians it falls towards +x. */
  ground?: { height: number; slope?: number };
  /** Trails never fade, because the motion does not go over its own tracks. */
  keepsTrails?: boolean;
}

/** What is to be predicted before the lesson runs. */
export interface Question {
  text: string;
  unit: string;
  decimals: number;
  /** If the answer is an x, a marker can be dragged there. This is where it waits. */
  marker?: Vec3;
}

export interface Answer {
  value: number;
  why: string;
}

/** A table of results. A row is short of values while the later ones are still to come. */
export interface Findings {
  columns: readonly string[];
  rows: readonly { label: string; unit: string; values: readonly number[] }[];
}

/** All that the page knows of a lesson. */
export interface Brief<Controls = Readonly<Record<string, Control>>> {
  title: string;
  summary: string;
  text: string;
  challenge: string;
  keys?: readonly { keys: readonly LessonKey[]; does: string }[];
  controls: Controls;
  /** In place of "Start". */
  startButton?: string;
}

/** By id, in the order in which they are taught. */
export type Briefs = Readonly<Record<string, Brief>>;

export const defaultsOf = ({ controls }: Brief): Settings =>
  Object.fromEntries(Object.entries(controls).map(([name, { value }]) => [name, value]));

/** A line of an update rule, and the same with the numbers of the tick to come. */
export type RuleLine = readonly [formula: string, numbers: string];

export interface Readout {
  rule: RuleLine[];
  marks: Mark[];
  /** The slot of a body that the camera goes along with. */
  follow?: number;
  /** What has happened, in words. */
  notes?: { text: string; isWarning?: boolean }[];
  findings?: Findings;
  /** What there was to see has been seen, so the window pauses. */
  isOver?: boolean;
}

export interface LabReport extends Readout {
  /** The ticks that the timeline holds, and the one that is shown. */
  first: number;
  last: number;
  shown: number;
  settings: Settings;
  /** From the tick that settles the question. */
  answer?: Answer;
}

/** What stays the same throughout a run. */
export interface RunInfo {
  lesson: string;
  staging: Staging;
  question: Question;
  layout: TraceLayout;
}

export interface LabProtocol {
  /** Without an id, the first lesson. Settings that are left out have their defaults. */
  setup: { lesson?: string; settings?: Settings };
  command:
    | { type: 'hold'; keys: readonly LessonKey[] }
    /** For live controls. */
    | { type: 'set'; settings: Settings }
    | { type: 'seek'; tick: number }
    | { type: 'step-back' };
  event: { report: LabReport; trace?: TraceRows } & (
    { type: 'started'; run: RunInfo; briefs: Briefs } | { type: 'report' }
  );
}
