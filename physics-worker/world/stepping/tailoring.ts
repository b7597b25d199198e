import type { Accuracy } from '../../../core/physics/defs';
import type { BackendDef, Engine } from '../backend';
import { unitsFor } from './rescaled';

/** What is fixed when a backend is made. A change takes a new one. */
export type Tailoring = Pick<BackendDef, 'unitsPerMetre' | 'isAdaptive'>;

/** A pile of more is deep, and Jolt takes a third longer over it with sharp-edged shapes. */
const MOST_SHARP_BODIES = 2000;

/** `thinnest` is in m. What an earlier tailoring gave up stays given up, so that none flips to and fro. */
export function tailoringFor(
  engine: Engine,
  accuracy: Accuracy,
  { thinnest, dynamicCount }: { thinnest: number; dynamicCount: number },
  earlier: Tailoring = { unitsPerMetre: 1, isAdaptive: true },
): Tailoring {
  if (accuracy === 'realtime') return { unitsPerMetre: 1, isAdaptive: false };
  const unitsPerMetre = Math.max(unitsFor(engine, thinnest), earlier.unitsPerMetre);
  const isDeepPile = dynamicCount > MOST_SHARP_BODIES || !earlier.isAdaptive;
  return { unitsPerMetre, isAdaptive: accuracy === 'fine' || unitsPerMetre > 1 || !isDeepPile };
}

export const isSameTailoring = (a: Tailoring, b: Tailoring): boolean =>
  a.unitsPerMetre === b.unitsPerMetre && a.isAdaptive === b.isAdaptive;
