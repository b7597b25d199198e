// Lining assemblies up.
import { scale, UNIT_AXES } from '../../math/vectors';
import type { Entity, Id, SceneDocument } from '../document';
import { boundsOfEntities } from './extent';
import { assembliesIn } from './scope';
import { movedTogether, type Poses, translation } from './transform';

export type Axis = 0 | 1 | 2;
export type Side = 'min' | 'centre' | 'max';

interface Span {
  entities: Entity[];
  min: number;
  max: number;
}

function spansOf(document: SceneDocument, ids: Iterable<Id>, axis: Axis): Span[] {
  return assembliesIn(document, ids).map((entities) => {
    const { min, max } = boundsOfEntities(entities, document.assets);
    return { entities, min: min[axis], max: max[axis] };
  });
}

const wholeOf = (spans: readonly Span[]): Omit<Span, 'entities'> => ({
  min: spans.reduce((least, { min }) => Math.min(least, min), Infinity),
  max: spans.reduce((most, { max }) => Math.max(most, max), -Infinity),
});

function shifted(spans: readonly Span[], axis: Axis, shiftOf: (span: Span) => number): Poses {
  return new Map(
    spans.flatMap((span) => [
      ...movedTogether(span.entities, translation(scale(UNIT_AXES[axis], shiftOf(span)))),
    ]),
  );
}

/** Brings one side of each to that side of the whole selection. */
export function align(document: SceneDocument, ids: Iterable<Id>, axis: Axis, side: Side): Poses {
  const spans = spansOf(document, ids, axis);
  const sideOf = (span: Omit<Span, 'entities'>): number =>
    side === 'centre' ? (span.min + span.max) / 2 : span[side];
  const target = sideOf(wholeOf(spans));
  return shifted(spans, axis, (span) => target - sideOf(span));
}

/** Makes the gaps equal, within the room that the selection takes now. */
export function distribute(document: SceneDocument, ids: Iterable<Id>, axis: Axis): Poses {
  const spans = spansOf(document, ids, axis).sort((a, b) => a.min + a.max - b.min - b.max);
  if (spans.length < 3) return new Map();
  const whole = wholeOf(spans);
  const filled = spans.reduce((sum, { min, max }) => sum + max - min, 0);
  const gap = (whole.max - whole.min - filled) / (spans.length - 1);
  let next = whole.min;
  return shifted(spans, axis, ({ min, max }) => {
    const shift = next - min;
    next += max - min + gap;
    return shift;
  });
}
