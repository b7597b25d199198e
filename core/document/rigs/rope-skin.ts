// One mesh over all of a rope's links.
import { Color, Matrix4, Quaternion, Vector3 } from 'three';
import { matrixOf } from '../../math/matrices';
import { NO_ROTATION, type Pose, rotate } from '../../math/vectors';
import type { Bone } from '../character';
import type { SceneDocument } from '../document';
import type { ModelMaterial } from '../materials';
import { rigName } from './rigs';
import { pitchOf, type Rope, strandOf } from './rope';
import { type RopeForm, ropePart } from './rope-mesh';
import type { Skin } from './skin';

export const ROPE_COLORS = { rope: '#c9a56a', chain: '#a9b0b8' };
const FINISHES = {
  rope: { metalness: 0, roughness: 0.95 },
  chain: { metalness: 0.9, roughness: 0.35 },
};

type Look = Pick<Skin, 'bones' | 'meshes' | 'model'>;

function lookOf(form: RopeForm, color: string): Look {
  const { type, links, pitch } = form;
  const heights = Array.from({ length: links }, (_, i) => (i + 0.5) * pitch);
  const bones = heights.map((y, i): Bone => ({
    name: `link-${i + 1}`,
    ...{ translation: [0, y, 0], rotation: NO_ROTATION, scale: [1, 1, 1], isJoint: true },
  }));
  const inverseBinds = Float32Array.from(
    heights.flatMap((y) => new Matrix4().makeTranslation(0, -y, 0).elements),
  );
  const { r, g, b } = new Color(color);
  const material: ModelMaterial = {
    name: type,
    color: [r, g, b, 1],
    emissive: [0, 0, 0],
    alpha: 'opaque',
    isOneSided: true,
    ...FINISHES[type],
  };
  return {
    bones,
    meshes: [{ name: type, bones: [...bones.keys()], inverseBinds, parts: [ropePart(form)] }],
    model: { type: 'model', parts: [], materials: [material], images: [], warnings: [] },
  };
}

/** By first link, so that an edit of anything else makes no mesh anew. */
const looks = new WeakMap<Rope, Look>();

/** Links are free to spin about the rope, which would wring its skin. So each is turned as the one before it. */
function untwisted(poses: readonly Pose[]): Matrix4[] {
  const turn = new Quaternion(...poses[0].rotation);
  return poses.map(({ position, rotation }) => {
    const before = new Vector3(0, 1, 0).applyQuaternion(turn);
    const way = new Vector3(...rotate([0, 1, 0], rotation)).normalize();
    turn.premultiply(new Quaternion().setFromUnitVectors(before.normalize(), way)).normalize();
    return matrixOf({ position, rotation: turn.toArray() });
  });
}

export function ropeSkin(document: SceneDocument, first: Rope): Skin {
  const { links } = strandOf(document, first);
  const { rope, shape, color = ROPE_COLORS[rope.type] } = first;
  const known = looks.get(first);
  const look =
    known?.bones.length === links.length
      ? known
      : lookOf(
          { ...rope, links: links.length, pitch: pitchOf(first), radius: shape.radius },
          color,
        );
  looks.set(first, look);
  return {
    ...look,
    name: rigName(document, first.id),
    bodies: links,
    pose(poseOf) {
      const poses = links.map(({ id }) => poseOf(id));
      return poses.every((pose) => pose !== undefined) ? untwisted(poses) : undefined;
    },
  };
}
