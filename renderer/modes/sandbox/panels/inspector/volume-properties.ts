// Every property of a body's colliders and sensors.
import type { Body } from '../../../../../core/document/document';
import { withRoomForEnds } from '../../../../../core/document/operations/transform';
import {
  type ColliderShape,
  MAX_DISTANCE,
  type SceneCollider,
  type SceneSensor,
} from '../../../../../core/document/schema';
import { MIN_EXTENT } from '../../../../../core/document/schema-values';
import { MAX_FRICTION } from '../../../../../core/physics/defs';
import { entriesFor } from '../../../../editor/inspector/entries';
import type { Property } from '../../../../editor/inspector/property';
import { contactRules, FILTER } from './contact-properties';
import { eulerOf } from './pose-properties';

type Volume = Pick<SceneCollider, 'shape' | 'position' | 'rotation'>;
type VolumeProperty = Property<Volume, Partial<Volume>>;

export const SHAPE_NAMES: Record<ColliderShape['type'], string> = {
  box: 'Box',
  sphere: 'Sphere',
  capsule: 'Capsule',
  cylinder: 'Cylinder',
  taperedCapsule: 'Tapered capsule',
  taperedCylinder: 'Cone',
  hull: 'Hull',
  plane: 'Plane',
  model: 'Mesh',
};

/** Those that can be chosen, each about `side` m across. */
const shapesOfSide = (side: number): ColliderShape[] => [
  { type: 'box', size: [side, side, side] },
  { type: 'sphere', radius: side / 2 },
  { type: 'capsule', radius: side / 2, height: 2 * side },
  { type: 'cylinder', radius: side / 2, height: side },
  { type: 'taperedCylinder', radiusTop: 0, radiusBottom: side / 2, shaft: side },
];

function sideOf(shape: ColliderShape): number {
  if (shape.type === 'box') return Math.min(...shape.size);
  if ('shaft' in shape) return 2 * Math.max(shape.radiusTop, shape.radiusBottom);
  return 'radius' in shape ? 2 * shape.radius : 1;
}

function size(key: string, label: string, least = MIN_EXTENT, unit = 'm'): VolumeProperty {
  return {
    control: 'numbers',
    label,
    unit,
    range: [least, MAX_DISTANCE],
    appliesTo: ({ shape }) => key in shape,
    get: ({ shape }) => [Reflect.get(shape, key) as number | number[]].flat(),
    set(values, { shape }) {
      const next = { ...shape, [key]: values.length > 1 ? values : values[0] };
      return { shape: next.type === 'capsule' ? (withRoomForEnds(next) as ColliderShape) : next };
    },
  };
}

const VOLUME: readonly VolumeProperty[] = [
  {
    control: 'choice',
    label: 'Shape',
    options: shapesOfSide(1).map(({ type }) => ({ value: type, label: SHAPE_NAMES[type] })),
    get: ({ shape }) => [shape.type],
    set: ([type], { shape }) => ({
      shape:
        type === shape.type
          ? shape
          : shapesOfSide(sideOf(shape)).find((each) => each.type === type),
    }),
  },
  size('size', 'Size'),
  size('radius', 'Radius'),
  size('height', 'Height'),
  size('radiusTop', 'Top radius', 0),
  size('radiusBottom', 'Bottom radius', 0),
  size('shaft', 'Length'),
  size('scale', 'Scale', 1e-6, ''),
  entriesFor<Volume>().vector('position', 'Offset', MAX_DISTANCE, { unit: 'm' }),
  eulerOf<Volume>(
    'Turn',
    ({ rotation }) => rotation,
    (rotation) => ({ rotation }),
  ),
];

const { number } = entriesFor<SceneCollider>();

/** A collider shows its body's friction and bounce until it is given its own. */
export const colliderProperties = (
  body: Body,
): Property<SceneCollider, Partial<SceneCollider>>[] => [
  ...VOLUME,
  number('friction', 'Friction', [0, MAX_FRICTION], {
    get: ({ friction }) => [friction ?? body.friction],
  }),
  number('restitution', 'Bounce', [0, 1], {
    get: ({ restitution }) => [restitution ?? body.restitution],
  }),
  ...contactRules(body.staticFriction ?? body.friction),
  ...FILTER,
];

export const SENSOR: readonly Property<SceneSensor, Partial<SceneSensor>>[] = [
  {
    control: 'text',
    label: 'Trigger name',
    get: ({ name }) => [name],
    set: ([name]) => (name.trim() === '' ? {} : { name: name.trim() }),
  },
  ...VOLUME,
  ...FILTER,
];
