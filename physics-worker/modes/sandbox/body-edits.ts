// Edits of bodies. Each changes the world now, and the scene that a reset starts from.
import { AT_REST, type BodyState } from '../../../core/physics/defs';
import { toLocalJoint } from '../../../core/physics/joint-frames';
import {
  add,
  clamp,
  dot,
  rotate,
  scale,
  subtract,
  type Vec3,
  vec3At,
  ZERO,
} from '../../../core/math/vectors';
import type { Edit } from '../../../core/contracts/sandbox/commands';
import {
  bodySchema,
  MAX_DISTANCE,
  MAX_SPEED,
  MAX_SPIN,
  type SceneBody,
} from '../../../core/document/schema';
import { InputError } from '../../../core/document/input-error';
import type { Bench } from './bench';
import { settingsOf } from './document';
import { piecesIn } from './moment';

/** In m: left between a new body and what it is set down on. It is less for a thin body. */
const gapFor = (size: Vec3): number => Math.min(0.005, 0.05 * Math.min(...size));

const within = (vector: Vec3, limit: number): Vec3 =>
  vec3At(
    vector.map((part) => clamp(part, -limit, limit)),
    0,
  );

/** A state that a scene file can hold, even of a body that has been falling for an hour. */
function storable({ position, rotation, velocity, angularVelocity }: BodyState): BodyState {
  return {
    position: within(position, MAX_DISTANCE),
    rotation,
    velocity: within(velocity, MAX_SPEED),
    angularVelocity: within(angularVelocity, MAX_SPIN),
  };
}

function takenNames(bench: Bench): Set<string> {
  return new Set(
    piecesIn(bench)
      .filter(({ role }) => role === 'scene')
      .map(({ def }) => def.name),
  );
}

function freeName(bench: Bench, like: string): string {
  const taken = takenNames(bench);
  const stem = like.replace(/-\d+$/, '');
  let number = 1;
  while (taken.has(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

function addBody(bench: Bench, def: SceneBody): number {
  const key = bench.takeKey();
  bench.put({
    key,
    def: { ...def, ...storable(def), name: freeName(bench, def.name) },
    role: 'scene',
    age: 0,
  });
  return key;
}

/** Makes a body start where it is now. One of the rain or a shot thereby joins the scene. */
export function startHere(bench: Bench, key: number): void {
  const { def, role } = bench.piece(key);
  const name = role === 'scene' ? def.name : freeName(bench, def.shape.type);
  bench.put({ key, def: { ...def, ...storable(bench.stateOf(key)), name }, role: 'scene', age: 0 });
}

/** The same for bodies and all that is joined to them, whose joints would otherwise snap at the start. */
export function startAssemblyHere(bench: Bench, keys: readonly number[]): void {
  const assembly = new Set(keys);
  for (const key of assembly) {
    for (const { a, b } of bench.layout.ties) {
      if (b !== undefined && (a === key || b === key)) assembly.add(a).add(b);
    }
    startHere(bench, key);
  }
}

export function place(
  bench: Bench,
  { shape, color, point, normal }: Extract<Edit, { type: 'place' }>,
): number {
  const { min, max } = bench.catalog.bounds(shape);
  const reach = dot(vec3At(normal.map(Math.abs), 0), scale(subtract(max, min), 0.5));
  const position = subtract(
    add(point, scale(normal, reach + gapFor(subtract(max, min)))),
    scale(add(min, max), 0.5),
  );
  const name = shape.type === 'model' ? shape.file.replace(/^.*[/\\]|\.\w+$/g, '') : shape.type;
  return addBody(bench, { ...bodySchema.parse({ shape, color }), name, position });
}

/** The copy goes on top. */
export function duplicate(bench: Bench, key: number): number {
  const { def } = bench.piece(key);
  const { position, rotation } = bench.stateOf(key);
  const { min, max } = bench.catalog.bounds(def.shape);
  const height = subtract(max, min).reduce(
    (sum, side, axis) =>
      sum + side * Math.abs(rotate(vec3At([0, 0, 1, 0, 0], 2 - axis), rotation)[1]),
    0,
  );
  return addBody(bench, {
    ...def,
    ...AT_REST,
    rotation,
    position: add(position, [0, height + gapFor(subtract(max, min)), 0]),
  });
}

export function change(bench: Bench, key: number, fields: Partial<SceneBody>): void {
  const { name, shape, position, rotation, motion, velocity, angularVelocity } = fields;
  if (name !== undefined && name !== bench.piece(key).def.name && takenNames(bench).has(name)) {
    throw new InputError(`Another body is named "${name}".`);
  }
  if (shape) bench.catalog.collider(shape);

  const moves = position ?? rotation;
  if (moves ?? motion ?? bench.piece(key).role !== 'scene') startAssemblyHere(bench, [key]);
  const piece = bench.piece(key);
  const now = bench.stateOf(key);
  const still = (moves ?? motion) && { velocity: ZERO, angularVelocity: ZERO };
  const set = {
    ...still,
    ...(position && { position }),
    ...(rotation && { rotation }),
    ...(velocity && { velocity }),
    ...(angularVelocity && { angularVelocity }),
  };

  // Joints stay where they are and take hold of the body in its new place; springs just stretch.
  const poseOf = (other: number): BodyState => bench.stateOf(other);
  const held = moves
    ? bench.layout.ties.filter(
        ({ a, b, local }) => (a === key || b === key) && local.type !== 'spring',
      )
    : [];
  const standing = new Map(held.map((tie) => [tie, settingsOf(tie, poseOf)]));
  bench.put(
    { ...piece, def: { ...piece.def, ...fields, ...set } },
    Object.keys(set).length > 0 ? { ...now, ...set } : undefined,
  );
  if (held.length === 0) return;
  const ties = bench.layout.ties.map((tie) => {
    const settings = standing.get(tie);
    return settings
      ? {
          ...tie,
          local: toLocalJoint(settings, poseOf(tie.a), tie.b === undefined ? tie.b : poseOf(tie.b)),
        }
      : tie;
  });
  bench.setLayout({ ties });
}
