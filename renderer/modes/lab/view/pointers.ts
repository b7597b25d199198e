// Short labelled lines that point at a place in the lesson's plane.
import { Vector3 } from 'three';
import type { Mark, Vec3 } from '../../../../core/contracts/instruments';
import type { Answer, Question, Staging } from '../../../../core/contracts/lab';
import { readTrail } from '../../../instruments/trails';
import { amount } from '../verdict';
import type { KeptRun } from '../worksheet';
import { PLANES } from './planes';

const COLORS = { prediction: 0xffd95c, answer: 0x58dd85 };

/** `metres` is how far up the screen it reaches. */
function pointer({ plane }: Staging, at: Vec3, metres: number, label: string, color: number): Mark {
  const to = new Vector3(...at).addScaledVector(PLANES[plane].up, metres).toArray();
  return { type: 'dashes', from: at, to, color, label };
}

/** Where a question's marker stands. */
export const markerAt = ([waiting, y, z]: Vec3, x = waiting): Vec3 => [x, y, z];

/** For a question that has a marker. `pixel` is in m. */
export function predictionPointers(
  staging: Staging,
  question: Question,
  predicted: number | undefined,
  answer: Answer | undefined,
  pixel: number,
): Mark[] {
  const { marker } = question;
  if (!marker) return [];
  const at = (x: number | undefined, pixels: number, name: string, color: number): Mark[] =>
    x === undefined
      ? []
      : [pointer(staging, markerAt(marker, x), pixels * pixel, name + amount(x, question), color)];
  return [
    ...at(predicted, 64, '', COLORS.prediction),
    ...at(answer?.value, 100, 'exact ', COLORS.answer),
  ];
}

/** At the middle of a trail that is kept whole, and else where it begins. */
export function runPointers({ trace, staging, label, color }: KeptRun, pixel: number): Mark[] {
  const point = new Vector3();
  const row = staging.keepsTrails ? Math.floor(trace.times.length / 2) : 0;
  return readTrail(trace.trails[0], row, point)
    ? [pointer(staging, point.toArray(), 8 * pixel, label, color)]
    : [];
}
