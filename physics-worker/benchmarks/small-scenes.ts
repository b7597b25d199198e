// The scenes that `auto` accuracy has to run in real time.
import { applyEdit } from '../../core/document/edit';
import { figureEdit } from '../../core/document/operations/rigs/figure';
import { toDocument, toSceneData } from '../../core/document/scene-data';
import { bodySchema, jointSchema, type SceneBody } from '../../core/document/schema';
import { EMPTY_SCENE } from '../../core/document/scenes';
import { Random } from '../../core/math/random';
import type { BenchScene } from './pile';

const SMALL_THINGS = [
  { shape: { type: 'box', size: [0.016, 0.016, 0.016] }, density: 1200, restitution: 0.3 },
  { shape: { type: 'cylinder', radius: 0.012, height: 0.002 }, density: 8000 },
  { shape: { type: 'box', size: [0.024, 0.0075, 0.048] }, density: 1200 },
  { shape: { type: 'sphere', radius: 0.008 }, density: 2500, restitution: 0.5 },
];

const body = (name: string, fields: object): SceneBody => ({ ...bodySchema.parse(fields), name });

/** Dice, coins, dominoes and marbles, poured into a heap. They never sleep. */
export function tableTopScene(count: number): BenchScene {
  const random = new Random(1);
  const bodies = Array.from({ length: count }, (_, k) =>
    body(`thing-${k + 1}`, {
      ...random.pick(SMALL_THINGS),
      position: [k % 5, 1 + Math.floor(k / 25), Math.floor(k / 5) % 5].map((cell) => 0.06 * cell),
      rotation: random.rotation(),
    }),
  );
  return { scene: { ...EMPTY_SCENE, accuracy: 'auto', sleep: false, bodies }, assets: new Map() };
}

/** A chain that is let go sideways, with a ball of 100 times a link's mass on its end. */
export function rigScene(jointCount: number): BenchScene {
  const [link, height] = [0.2, 0.2 * jointCount + 1];
  const bodies = Array.from({ length: jointCount }, (_, k) =>
    body(`link-${k + 1}`, {
      position: [(k + 0.5) * link, height, 0],
      ...(k < jointCount - 1
        ? { shape: { type: 'box', size: [link, 0.05, 0.05] } }
        : { shape: { type: 'sphere', radius: link / 2 }, density: 12_000 }),
    }),
  );
  const joints = bodies.map(({ name }, k) =>
    jointSchema.parse({
      type: 'ball',
      a: name,
      b: k > 0 ? bodies[k - 1].name : undefined,
      anchor: [k * link, height, 0],
    }),
  );
  return { scene: { ...EMPTY_SCENE, accuracy: 'auto', bodies, joints }, assets: new Map() };
}

/** Jointed figures that drop into one heap, four at a time. They never sleep. */
export function ragdollScene(count: number): BenchScene {
  const random = new Random(1);
  let document = toDocument({ ...EMPTY_SCENE, accuracy: 'auto', sleep: false });
  for (let k = 0; k < count; k++) {
    const [x, z] = [k % 2, Math.floor(k / 2) % 2].map((cell) => cell + 0.1 * random.next());
    ({ document } = applyEdit(document, figureEdit(document, [x, 0.2 + 2 * Math.floor(k / 4), z])));
  }
  return { scene: toSceneData(document), assets: new Map() };
}
