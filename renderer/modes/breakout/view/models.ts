import {
  BoxGeometry,
  type BufferGeometry,
  MeshBasicMaterial,
  MeshPhongMaterial,
  SphereGeometry,
  type Texture,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { BreakoutModel, DEPTH, PADDLE } from '../../../../core/contracts/breakout/court';
import type { Model } from '../../../viewport/bodies';
import { ballFace, FACES, paddleFace } from './faces';

/** A unit box whose edges are round when it is stretched to this width. */
function roundedBox(width: number, radius: number): BufferGeometry {
  return new RoundedBoxGeometry(width, 1, DEPTH, 1, radius).scale(1 / width, 1, 1 / DEPTH);
}

const glossy = (map: Texture | null = null): MeshPhongMaterial =>
  new MeshPhongMaterial({ map, shininess: 50, specular: 0x303030 });

export function createModels(): Record<number, Model> {
  const geometry = roundedBox(2, 0.13);
  const brick = (face: Texture): Model => ({ geometry, material: glossy(face) });
  const byHits = (kind: 'tough' | 'healing'): Record<number, Model> =>
    Object.fromEntries(
      [1, 2, 3].map((hits) => [BreakoutModel[kind] + hits - 1, brick(FACES[kind](hits))]),
    );
  // With a pole to the viewer, so that its quarters turn like a wheel.
  const sphere = new SphereGeometry(0.5, 24, 14).rotateX(Math.PI / 2);
  const box = new BoxGeometry();

  return {
    // These two are not lit, so that they show in the dark.
    [BreakoutModel.ball]: {
      geometry: sphere,
      material: new MeshBasicMaterial({ map: ballFace('#7fb4ff') }),
    },
    [BreakoutModel.paddle]: {
      geometry: roundedBox(PADDLE.width, 0.16),
      material: new MeshBasicMaterial({ map: paddleFace() }),
    },
    [BreakoutModel.shot]: { geometry: box, material: new MeshBasicMaterial(), castsShadow: false },
    [BreakoutModel.floor]: { geometry: box, material: new MeshBasicMaterial() },
    [BreakoutModel.debris]: { geometry: box, material: new MeshPhongMaterial({ color: 0xb0b0b0 }) },
    [BreakoutModel.boulder]: { geometry: sphere, material: glossy(ballFace('#c8c8c8')) },
    [BreakoutModel.beam]: brick(FACES.plain()),
    [BreakoutModel.plain]: brick(FACES.plain()),
    [BreakoutModel.hard]: brick(FACES.hard()),
    [BreakoutModel.chaotic]: brick(FACES.chaotic()),
    [BreakoutModel.explosive]: brick(FACES.explosive()),
    [BreakoutModel.growing]: brick(FACES.growing()),
    ...byHits('tough'),
    ...byHits('healing'),
  };
}
