import { MAX_BODIES } from '../../core/physics/defs';
import { IMPACT_FLOATS } from './backend';
import type { BodyId } from '../../core/physics/ids';
import { type Vec3, vec3At } from '../../core/math/vectors';

/** Two bodies that ran into each other during a step. */
export interface ImpactEvent {
  a: BodyId;
  b: BodyId;
  point: Vec3;
  /** Of unit length, from a to b. */
  normal: Vec3;
  /** How fast the two were closing along the normal, in m/s. */
  strength: number;
  /** Along the normal, in N·s: the sum over those of the tick's steps that reached the threshold. */
  impulse: number;
}

const STRENGTH = 8;
const IMPULSE = 9;

/** The stronger record wins. Ties go by the other fields, so that order of arrival never decides. */
function outranks(records: Float32Array, at: number, rival: number): boolean {
  for (let field = STRENGTH; field >= 0; field--) {
    if (records[at + field] !== records[rival + field]) {
      return records[at + field] > records[rival + field];
    }
  }
  return false;
}

const pairAt = (records: Float32Array, at: number): number =>
  Math.min(records[at], records[at + 1]) * MAX_BODIES + Math.max(records[at], records[at + 1]);

/** The strongest impact of each pair, ordered by slots: the same however threads interleaved. */
export function sortImpacts(records: Float32Array, idAt: (slot: number) => BodyId): ImpactEvent[] {
  const order: number[] = [];
  for (let at = 0; at < records.length; at += IMPACT_FLOATS) order.push(at);
  // By impulse too, since the order of a sum changes its last bits.
  order.sort(
    (one, other) =>
      pairAt(records, one) - pairAt(records, other) ||
      records[one + IMPULSE] - records[other + IMPULSE],
  );

  const impacts: ImpactEvent[] = [];
  for (let next = 0; next < order.length;) {
    let at = order[next++];
    let impulse = records[at + IMPULSE];
    for (; next < order.length && pairAt(records, order[next]) === pairAt(records, at); next++) {
      impulse += records[order[next] + IMPULSE];
      if (outranks(records, order[next], at)) at = order[next];
    }
    const a = records[at];
    const b = records[at + 1];
    const sign = a < b ? 1 : -1;
    impacts.push({
      a: idAt(Math.min(a, b)),
      b: idAt(Math.max(a, b)),
      point: vec3At(records, at + 2),
      normal: [sign * records[at + 5], sign * records[at + 6], sign * records[at + 7]],
      strength: records[at + STRENGTH],
      impulse,
    });
  }
  return impacts;
}
