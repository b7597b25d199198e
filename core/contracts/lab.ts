import type { Curve, Mark, TraceLayout, TraceRows, Vec3 } from './instruments';

export const LabModel = { cube: 1, sphere: 2, ghostCube: 3, ghostSphere: 4 } as const;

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
  /** One or more of the options. */
  | { type: 'picks'; value: readonly string[]; options: Readonly<Record<string, Curve>> }
  /** Dragged in the view, at its own height: along x, or along x and z. */
  | { type: 'point'; value: Vec3; along: 'x' | 'xz' }
);

export type Setting = Control['value'];
export type Settings = Readonly<Record<string, Setting>>;

export interface Staging {
  /** What the camera has to take in: a centre, and a width and height in m. */
  centre: Vec3;
  span: readonly [width: number, height: number];
  /** Whether the motion is level and seen from above, or upright and seen from the side. */
  plane: 'level' | 'upright';
  /** How many m along x a followed body may stray before the camera goes along. A quarter of the width if not given. */
  leash?: number;
  /** The height of the floor in m. */
  floor: number;
}

/** All that the page knows of a lesson. */
export interface Brief<Controls = Readonly<Record<string, Control>>> {
  title: string;
  summary: string;
  text: string;
  challenge: string;
  keys?: readonly { keys: readonly LessonKey[]; does: string }[];
  controls: Controls;
  staging: Staging;
  /** With this, the lesson waits at its start, and this is what the button to go on says. */
  startButton?: string;
}

/** A line of an update rule, and the same with the numbers of the tick to come. */
export type RuleLine = readonly [formula: string, numbers: string];

export interface Readout {
  rule: RuleLine[];
  marks: Mark[];
  /** The slot of a body that the camera should keep in sight. */
  follow?: number;
  /** What has happened, in words. */
  notes?: { text: string; isWarning?: boolean }[];
  /** Nothing more will happen. */
  isOver?: boolean;
}

export interface LabReport extends Readout {
  /** The ticks that the timeline holds, and the one that is shown. */
  first: number;
  last: number;
  shown: number;
  settings: Settings;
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
    | { type: 'started'; lesson: string; briefs: Record<string, Brief>; layout: TraceLayout }
    | { type: 'report' }
  );
}
