// What each collider of a body is made of, and what it meets.
import type { ShapeDef } from '../geometry/shape';
import type { Pose } from '../math/vectors';

/** How a pair's two values become one. Where the two ask for different rules, the earlier holds. */
export const COMBINE_RULES = ['average', 'minimum', 'maximum', 'multiply'] as const;
export type CombineRule = (typeof COMBINE_RULES)[number];

/** Named collision systems. Two colliders meet only if each accepts the other. */
export interface CollisionFilter {
  /** Those that it belongs to. Without any, every filter accepts it. */
  systems?: readonly string[];
  /** If given, it accepts only what is in one of these. */
  collideWith?: readonly string[];
  /** It accepts nothing that is in one of these. */
  notCollideWith?: readonly string[];
}

export interface ColliderDef {
  /** While sliding: 0 to MAX_FRICTION. Without a rule, a pair's is the geometric mean. */
  friction: number;
  /** While not sliding, if it differs. */
  staticFriction?: number;
  /** 0 to 1. Without a rule, a pair's is the product. */
  restitution: number;
  frictionCombine?: CombineRule;
  restitutionCombine?: CombineRule;
  filter?: CollisionFilter;
}

/** A volume that a body carries, at a pose of its own. It has no mass, and only reports. */
export interface SensorDef extends Pose {
  /** Convex, or a compound of convex parts. A mesh stands for its hull. */
  shape: ShapeDef;
  filter?: CollisionFilter;
}

function accepts(own: CollisionFilter = {}, { systems = [] }: CollisionFilter = {}): boolean {
  const isIn = (names: readonly string[]): boolean => systems.some((name) => names.includes(name));
  return (
    systems.length === 0 || (isIn(own.collideWith ?? systems) && !isIn(own.notCollideWith ?? []))
  );
}

export const filtersMeet = (a?: CollisionFilter, b?: CollisionFilter): boolean =>
  accepts(a, b) && accepts(b, a);

const COMBINE: Record<CombineRule, (a: number, b: number) => number> = {
  average: (a, b) => (a + b) / 2,
  minimum: Math.min,
  maximum: Math.max,
  multiply: (a, b) => a * b,
};

const ruleOf = (a?: CombineRule, b?: CombineRule): CombineRule | undefined =>
  (a ?? b) && COMBINE_RULES.find((rule) => rule === a || rule === b);

export function combineFriction(a: ColliderDef, b: ColliderDef): number {
  const rule = ruleOf(a.frictionCombine, b.frictionCombine);
  return rule ? COMBINE[rule](a.friction, b.friction) : Math.sqrt(a.friction * b.friction);
}

export const combineRestitution = (a: ColliderDef, b: ColliderDef): number =>
  COMBINE[ruleOf(a.restitutionCombine, b.restitutionCombine) ?? 'multiply'](
    a.restitution,
    b.restitution,
  );

type Owner = ColliderDef & { parts?: readonly Partial<ColliderDef>[] };

/** Of a part of a body's compound, or of its one shape. */
export function colliderOf(body: Owner, index: number): ColliderDef {
  const part = body.parts?.at(index) ?? {};
  return {
    friction: part.friction ?? body.friction,
    staticFriction: part.staticFriction ?? part.friction ?? body.staticFriction ?? body.friction,
    restitution: part.restitution ?? body.restitution,
    frictionCombine: part.frictionCombine ?? body.frictionCombine,
    restitutionCombine: part.restitutionCombine ?? body.restitutionCombine,
    filter: part.filter ?? body.filter,
  };
}

/** One for each part, or one for all. */
export const collidersOf = (body: Owner): ColliderDef[] =>
  Array.from({ length: body.parts?.length ?? 1 }, (_, index) => colliderOf(body, index));

/** Whether friction and restitution say all there is to say of a body's surface. */
export const hasPlainColliders = (body: Owner): boolean =>
  !(body.parts ?? body.filter ?? body.frictionCombine ?? body.restitutionCombine) &&
  body.staticFriction === undefined;
