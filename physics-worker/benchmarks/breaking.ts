// A glued wall of 1,000 bricks, at rest and collapsing, and what it is held against.
import { checkScene } from '../../core/document/check-scene';
import { type BodyInput, SCENE_FORMAT, SCENE_VERSION } from '../../core/document/schema';
import type { BenchScene } from './pile';

const [COLUMNS, COURSES] = [40, 25];
const BRICK = [0.4, 0.2, 0.2] as const;
const STONE = { density: 1900, friction: 0.7 };

function onPlane(bodies: BodyInput[]): BenchScene {
  const file = { format: SCENE_FORMAT, version: SCENE_VERSION, terrain: { type: 'plane' }, bodies };
  return { scene: checkScene(file).scene, assets: new Map() };
}

const bricks = (): BodyInput[] =>
  Array.from({ length: COLUMNS * COURSES }, (_, i) => {
    const course = Math.floor(i / COLUMNS);
    const along = (i % COLUMNS) - COLUMNS / 2 + (course % 2) / 2;
    return {
      ...STONE,
      shape: { type: 'box', size: BRICK },
      position: [along * BRICK[0], (course + 0.5) * BRICK[1], 0],
      glue: { strength: 2, ground: true },
    };
  });

export const sleepingBrick = (): BenchScene =>
  onPlane([{ ...bricks()[0], glue: undefined, asleep: true }]);

export const standingWall = (): BenchScene => onPlane(bricks());

/** A ram takes away all of its foot at once. */
export const collapsingWall = (): BenchScene =>
  onPlane([
    ...bricks(),
    {
      shape: { type: 'box', size: [COLUMNS * BRICK[0] + 1, 0.7, 0.5] },
      keyframes: [
        { t: 0, position: [0, 0.5, -1] },
        { t: 2, position: [0, 0.5, 11] },
      ],
    },
  ]);
