// The skinned characters that some bodies show, whether a file came as one model or as a scene.
import {
  combinePoses,
  invertPose,
  length,
  NO_ROTATION,
  type Pose,
  rotationAbout,
  scalePose,
  subtract,
  X,
  ZERO,
} from '../../../math/vectors';
import type { Character } from '../../character';
import type { Body, Entity, SceneDocument } from '../../document';
import { splitFragment } from '../../fragments';
import type { RagdollSettings } from '../../rig-schema';
import { nearestBone, worldsOf } from '../../rigs/skeleton';
import { poseOf } from '../../../math/matrices';
import { modelNamed } from '../../solids';

export interface Shown {
  /** The first body that shows it. */
  body: Body;
  character: Character;
  skin: NonNullable<RagdollSettings['skin']>;
  /** Of its file's origin. */
  pose: Pose;
  /** All that stands for it in the document: its meshes and its bones. */
  entities: Entity[];
}

/** The entity from a file's node. Of several copies, the one that stands nearest to `pose`. */
function entityAt(
  { entities }: SceneDocument,
  file: string | undefined,
  node: number | undefined,
  { position }: Pose,
): Entity | undefined {
  const distanceOf = (entity: Entity): number => length(subtract(entity.position, position));
  return entities
    .filter(({ source }) => source !== undefined && source.file === file && source.node === node)
    .minBy(distanceOf);
}

/** In a file that came as a scene, each mesh and each bone is an entity of its own. */
function gathered(document: SceneDocument, shown: Shown): Shown {
  const { body, character, skin, pose } = shown;
  const { bones, meshes } = character;
  const find = (node: number | undefined, rest: Pose): Entity | undefined =>
    entityAt(document, body.source?.file, node, combinePoses(pose, scalePose(rest, skin.scale)));
  const drawn = meshes.map(
    ({ origin }) =>
      origin &&
      (origin.node === splitFragment(skin.file).fragment?.index ? body : find(origin.node, origin)),
  );
  const skeleton = worldsOf(bones).flatMap((world, i) => {
    const isInSkeleton = nearestBone(bones, i, (bone) => bones[bone].isJoint) !== undefined;
    return (isInSkeleton && find(bones[i].node, poseOf(world))) || [];
  });
  const without = [...meshes.keys()].filter((i) => !drawn[i] || (drawn[i].hidden && !body.hidden));
  return {
    ...shown,
    skin: { ...skin, ...(without.length > 0 && { without }) },
    entities: [...drawn.filter((entity) => entity !== undefined), ...skeleton],
  };
}

function shownBy(document: SceneDocument, body: Body): Shown[] {
  const { shape } = body;
  if (shape.type !== 'model') return [];
  const { file, scale, up } = shape;
  const { fragment } = splitFragment(file);
  const placed = combinePoses(body, {
    position: ZERO,
    rotation: up === 'z' ? rotationAbout(X, -Math.PI / 2) : NO_ROTATION,
  });
  return (modelNamed(file, document.assets).characters ?? []).flatMap((character, index) => {
    const shown = {
      body,
      character,
      skin: { file, character: index, scale },
      pose: placed,
      entities: [body],
    };
    if (!fragment) return shown;
    const mesh = character.meshes.find(
      ({ origin }) => fragment.kind === 'node' && origin?.node === fragment.index,
    );
    if (!mesh?.origin) return [];
    return gathered(document, {
      ...shown,
      pose: combinePoses(placed, scalePose(invertPose(mesh.origin), scale)),
    });
  });
}

/** Each once, however many of its meshes are among the bodies. */
export function charactersShownBy(document: SceneDocument, bodies: readonly Body[]): Shown[] {
  const all: Shown[] = [];
  for (const body of bodies)
    if (!all.some(({ entities }) => entities.includes(body))) all.push(...shownBy(document, body));
  return all;
}
