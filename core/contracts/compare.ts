import type { Accuracy } from '../physics/defs';
import type { Vec3 } from '../math/vectors';
import type { Assets } from '../document/assets';
import type { SceneData } from '../document/schema';
import type { EngineId } from './engines/engines';
import { figure } from '../text/numbers';
import type { TraceLayout, TraceRows } from './instruments';
import type { SandboxProtocol } from './sandbox/messages';

/** How one engine has done so far. docs/compare.md says how each figure is measured. */
export interface Findings {
  engine: EngineId;
  threads: number;
  /** The most substeps in any tick, and what called for them. */
  substeps: number;
  reasons: readonly string[];
  /** How the scene is beyond the accuracy or the engine. */
  warnings: readonly string[];
  /** The median and the 99th percentile of the engine's own steps in a tick, summed. */
  msPerStep: number;
  msPerStep99: number;
  lost: number;
  /** m */
  deepestPenetration: number;
  /** m/s. Null if no body has rested for a second. */
  jitter: number | null;
  /** As a share of the energy that was put in. Null if there was none. */
  energyDrift: number | null;
  /** s. Null while any body is awake. */
  timeToSleep: number | null;
  /** The root mean square of the bodies' distances from where the first engine has them, in m. */
  distance: number;
  /** Why it stopped before the others. */
  error?: string;
}

export interface ComparisonReport {
  accuracy: Accuracy;
  steps: number;
  seconds: number;
  engines: Findings[];
}

/** Each warning once, with the engines that gave it. */
export function warningsOf<Id>(
  results: readonly { engine: Id; warnings: readonly string[] }[],
): { warning: string; engines: Id[] }[] {
  return [...new Set(results.flatMap(({ warnings }) => warnings))].map((warning) => {
    const concerned = results.filter(({ warnings }) => warnings.includes(warning));
    return { warning, engines: [...new Set(concerned.map(({ engine }) => engine))] };
  });
}

const shown = (value: number | null, scale: number, decimals: number): string =>
  value === null ? '–' : figure(scale * value, Math.abs(scale * value) < 100 ? decimals : 0);

/** The report as people read it, in the window and on the command line. */
export const FINDING_ROWS: readonly {
  label: string;
  unit: string;
  text: (of: Findings) => string;
}[] = [
  { label: 'Step, median', unit: 'ms', text: (of) => shown(of.msPerStep, 1, 2) },
  { label: 'Step, 99%', unit: 'ms', text: (of) => shown(of.msPerStep99, 1, 2) },
  { label: 'Substeps, most', unit: '', text: (of) => String(of.substeps) },
  { label: 'Bodies lost', unit: '', text: (of) => String(of.lost) },
  { label: 'Penetration', unit: 'mm', text: (of) => shown(of.deepestPenetration, 1000, 1) },
  { label: 'Jitter at rest', unit: 'mm/s', text: (of) => shown(of.jitter, 1000, 2) },
  { label: 'Energy drift', unit: '%', text: (of) => shown(of.energyDrift, 100, 1) },
  { label: 'Time to sleep', unit: 's', text: (of) => shown(of.timeToSleep, 1, 2) },
  { label: 'Distance', unit: 'm', text: (of) => shown(of.distance, 1, 2) },
];

/** In the frame the engines take turns: a body's slot is its own times their number, plus its engine's lane. */
export const laneOfSlot = (slot: number, lanes: number): number => slot % lanes;

/** Along a ray. What it points at is looked up in one engine's lane, and the deed is done in all. */
export interface CompareToolUse {
  type: 'drop' | 'shoot' | 'explode';
  lane: number;
  origin: Vec3;
  direction: Vec3;
  /** As for the Sandbox's tools: under 1 for a table-top. */
  scale?: number;
}

export interface CompareProtocol {
  setup: { scene: SceneData; assets: Assets; engines: readonly EngineId[] };
  command: CompareToolUse | Extract<SandboxProtocol['command'], { type: 'seek' | 'step-back' }>;
  event:
    /** `engines` are those that can run here, a lane each. */
    | { type: 'started'; engines: EngineId[]; layout: TraceLayout }
    | { type: 'trace'; trace: TraceRows }
    /** The ticks that the timeline holds, and the one that is shown. */
    | { type: 'time'; time: { first: number; last: number; shown: number } }
    | { type: 'findings'; report: ComparisonReport }
    | Extract<SandboxProtocol['event'], { type: 'model' | 'pieces' | 'refused' }>;
}
