import {
  BoxGeometry,
  type BufferGeometry,
  Color,
  MeshBasicMaterial,
  MeshPhongMaterial,
  SphereGeometry,
  TetrahedronGeometry,
  type Texture,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { BreakoutModel, DEPTH, PADDLE } from '../../../../core/contracts/breakout/court';
import type { Model } from '../../../viewport/bodies';
import { type BrickLights, brickMaterial } from './brick-material';
import { ballFace, brickFace, paddleFace } from './faces';

/** A unit box whose edges are round when it is stretched to this width. */
function roundedBox(width: number, radius: number): BufferGeometry {
  return new RoundedBoxGeometry(width, 1, DEPTH, 1, radius).scale(1 / width, 1, 1 / DEPTH);
}

/** `lights` dims the bricks' own glow. */
export function createModels(lights: BrickLights = { value: 1 }): Record<number, Model> {
  const geometry = roundedBox(2, 0.13);
  const brick = (face: Texture, glow = 1): Model => ({
    geometry,
    material: brickMaterial(face, glow, lights),
  });
  const byHits = (kind: 'tough' | 'healing'): Record<number, Model> =>
    Object.fromEntries(
      [1, 2, 3].flatMap((hits) => [
        [BreakoutModel[kind] + hits - 1, brick(brickFace(kind, hits))],
        [
          BreakoutModel.cracked + BreakoutModel[kind] + hits - 1,
          brick(brickFace(kind, hits, true)),
        ],
      ]),
    );
  // With a pole to the viewer, so that its quarters turn like a wheel.
  const sphere = new SphereGeometry(0.5, 24, 14).rotateX(Math.PI / 2);
  const box = new BoxGeometry();

  return {
    // These two are not lit, so that they show in the dark.
    [BreakoutModel.ball]: {
      geometry: sphere,
      material: new MeshBasicMaterial({
        map: ballFace('#a9cdff'),
        color: new Color().setScalar(1.6),
      }),
    },
    [BreakoutModel.paddle]: {
      geometry: roundedBox(PADDLE.width, 0.16),
      material: new MeshBasicMaterial({ map: paddleFace() }),
    },
    [BreakoutModel.shot]: { geometry: box, material: new MeshBasicMaterial(), castsShadow: false },
    [BreakoutModel.floor]: { geometry: box, material: new MeshBasicMaterial() },
    [BreakoutModel.debris]: {
      geometry: new TetrahedronGeometry(0.95),
      material: brickMaterial(brickFace('plain'), 0.6, lights),
    },
    [BreakoutModel.boulder]: {
      geometry: sphere,
      material: new MeshPhongMaterial({
        map: ballFace('#b4b4b4'),
        shininess: 70,
        specular: 0x707070,
      }),
    },
    [BreakoutModel.beam]: brick(brickFace('wall'), 0.2),
    [BreakoutModel.plain]: brick(brickFace('plain')),
    [BreakoutModel.hard]: brick(brickFace('hard'), 0.2),
    [BreakoutModel.chaotic]: brick(brickFace('chaotic'), 0.2),
    [BreakoutModel.explosive]: brick(brickFace('explosive'), 1.5),
    [BreakoutModel.growing]: brick(brickFace('growing')),
    ...byHits('tough'),
    ...byHits('healing'),
  };
}
