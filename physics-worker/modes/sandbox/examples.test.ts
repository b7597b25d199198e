import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { length, rotate, subtract } from '../../../core/math/vectors';
import { readSceneFile } from '../../hosts/node/files';
import { awakeCount, ENGINES_FOLDER, simulate } from '../../testing/worlds';
import { EXAMPLE_IDS as EXAMPLES } from '../../../core/contracts/ipc/documents';
import { openSandbox } from './testing/rig';

const [jolt, ammo] = ['jolt', 'ammo'];
const pathOf = (name) =>
  fileURLToPath(new URL(`../../../examples/${name}.tumble`, import.meta.url));
const FILES = await Promise.all(
  EXAMPLES.map((name) => readSceneFile(pathOf(name), ENGINES_FOLDER)),
);
const read = (name) => FILES[EXAMPLES.indexOf(name)].scene;

function start(name, engine, accuracy = read(name).accuracy) {
  const file = FILES[EXAMPLES.indexOf(name)];
  const { sync } = openSandbox(engine, { ...file, scene: { ...file.scene, accuracy } }).timeline;
  const names = read(name).bodies.map((body) => body.name);
  const body = (bodyName) => sync.handleOf(sync.document.names.get(bodyName));
  return { world: sync.world, body, names };
}

const stateOf = ({ world, body }, name) => world.stateOf(body(name));
const statesOf = (scene, prefix) =>
  scene.names.filter((name) => name.startsWith(prefix)).map((name) => stateOf(scene, name));
const heightsOf = (scene, prefix) => statesOf(scene, prefix).map(({ position }) => position[1]);
const mean = (numbers) => numbers.reduce((sum, x) => sum + x, 0) / numbers.length;

/** How far each body has come from where it stood when this was called. */
function trackMoves(scene, prefix) {
  const before = statesOf(scene, prefix);
  return () =>
    statesOf(scene, prefix).map(({ position }, i) =>
      length(subtract(position, before[i].position)),
    );
}

test.each(EXAMPLES)('%s has a description, a camera and distinct names', (name) => {
  const { description, camera, bodies } = read(name);
  expect(description).toMatch(/^[A-Z][^.]+\.$/);
  expect(camera).toBeDefined();
  expect(new Set(bodies.map((body) => body.name)).size).toBe(bodies.length);
});

test('boxes keep raining on the hills', () => {
  const rig = openSandbox(jolt, { scene: read('rain') });
  rig.run(600);
  const speeds = rig.ids().map((key) => length(rig.state(key).velocity));
  expect(speeds.length).toBeNear(400, 1);
  expect(mean(speeds.slice(0, 40))).toBeLessThan(2);
  expect(mean(speeds.slice(-60))).toBeGreaterThan(5);
});

test('on the table top, dice and coins lie flat, the dominoes fall, and all of it sleeps', () => {
  const scene = start('table-top', jolt);
  simulate(scene.world, 10);
  for (const [kind, flat] of Object.entries({ die: 0.76, coin: 0.753 })) {
    // One or two may lean on something else.
    const heights = heightsOf(scene, kind)
      .sort((a, b) => a - b)
      .slice(0, -2);
    expect(heights).toBeNear(
      heights.map(() => flat),
      1e-4,
    );
  }
  expect(heightsOf(scene, 'chip').at(-1)).toBeNear(0.752 + 11.5 * 0.0033, 2e-4);
  expect(Math.max(...heightsOf(scene, 'domino'))).toBeLessThan(0.768);
  expect(awakeCount(scene.world)).toBe(0);
});

test('the cart carries its crates over the bumps and through the cartons', () => {
  const scene = start('cart', jolt);
  simulate(scene.world, 7);
  const { position } = stateOf(scene, 'chassis');
  expect(position).toBeNear([6.3, 0.6, 0], 0.7);
  expect(position[1]).toBeNear(0.6, 0.01);
  expect(Math.min(...heightsOf(scene, 'crate'))).toBeGreaterThan(1);
  expect(Math.max(...heightsOf(scene, 'carton-5'))).toBeLessThan(2.2);
});

test('the pyramid stands until the ball comes, and then falls', () => {
  const scene = start('pyramid', jolt);
  const moves = trackMoves(scene, 'block');
  simulate(scene.world, 2);
  expect(Math.max(...moves())).toBeLessThan(0.1);
  simulate(scene.world, 6);
  expect(moves().filter((move) => move > 1).length).toBeGreaterThan(120);
  expect(heightsOf(scene, 'capstone')[0]).toBeLessThan(4);
});

test('every domino falls, in order', () => {
  const scene = start('dominoes', jolt);
  let fallen = [];
  simulate(scene.world, 40, () => {
    fallen = statesOf(scene, 'domino').map(({ rotation }) => rotate([0, 1, 0], rotation)[1] < 0.9);
    expect(fallen.some((down, i) => down && fallen[i - 1] === false)).toBe(false);
  });
  expect(fallen).toEqual(Array(110).fill(true));
});

test('the wrecking ball brings the tower down and stays on its chain', () => {
  const scene = start('wrecking-ball', jolt);
  const moves = trackMoves(scene, 'brick');
  simulate(scene.world, 1.2);
  expect(Math.max(...moves())).toBeLessThan(0.15);
  simulate(scene.world, 9, () => {
    const reach = length(subtract(stateOf(scene, 'ball').position, [0, 17, 0]));
    // The chain may slacken as the ball strikes, but not stretch.
    expect(reach).toBeGreaterThan(12.5);
    expect(reach).toBeLessThan(13.55);
  });
  expect(mean(heightsOf(scene, 'brick'))).toBeLessThan(2);
});

test('the bridge sags under the barrels, and holds them', () => {
  const sagOf = (scene) => {
    simulate(scene.world, 30);
    return 7 - Math.min(...heightsOf(scene, 'plank'));
  };
  const [loaded, empty] = [start('rope-bridge', jolt), start('rope-bridge', jolt)];
  for (const i of [1, 2, 3]) empty.world.removeBody(empty.body(`barrel-${i}`));
  expect(sagOf(loaded) - sagOf(empty)).toBeGreaterThan(0.4);
  for (const { position } of statesOf(loaded, 'barrel')) {
    expect(Math.abs(position[0])).toBeLessThan(7);
    expect(position[1]).toBeGreaterThan(4);
  }
});

test('in the cradle, one ball in sends one ball out, eight times over', () => {
  const scene = start('newtons-cradle', jolt);
  const offsets = () =>
    statesOf(scene, 'ball').map(({ position }, i) => position[0] - 1.025 * (i - 2));
  const swings = [];
  simulate(scene.world, 17, () => {
    const out = offsets().flatMap((offset, i) => (Math.abs(offset) > 0.3 ? [i] : []));
    expect(out.length).toBeLessThan(2);
    const far = offsets().findIndex((offset) => Math.abs(offset) > 2);
    if (far >= 0 && far !== swings.at(-1)) swings.push(far);
  });
  expect(swings).toEqual([0, 4, 0, 4, 0, 4, 0, 4, 0]);
});

test("the Galton board's bins fill in a bell", () => {
  const scene = start('galton-board', jolt);
  simulate(scene.world, 35);
  expect(Math.max(...heightsOf(scene, 'ball'))).toBeLessThan(4.6);
  const bins = statesOf(scene, 'ball').map(({ position }) => Math.round(position[0]));
  const shareWithin = (reach) => mean(bins.map((bin) => Number(Math.abs(bin) <= reach)));
  // Ten fair choices of left or right give 25%, 66%, 89% and 98%.
  expect([0, 1, 2, 3].map(shareWithin)).toBeNear([0.25, 0.66, 0.89, 0.98], 0.1);
  expect(mean(bins)).toBeNear(0, 0.4);
});

test('the avalanche runs down into the valley and stops there', () => {
  const scene = start('avalanche', jolt);
  const [before, moves] = [mean(heightsOf(scene, 'rock')), trackMoves(scene, 'rock')];
  simulate(scene.world, 30);
  expect(before - mean(heightsOf(scene, 'rock'))).toBeGreaterThan(18);
  expect(mean(moves().map((move) => Number(move > 20)))).toBeGreaterThan(0.9);
  expect(mean(statesOf(scene, 'rock').map(({ velocity }) => length(velocity)))).toBeLessThan(0.3);
});

// As Compare runs them. The rain has no bodies of its own, and bullets are meant to pass the thin wall.
test.each(EXAMPLES.filter((name) => !['rain', 'thin-wall'].includes(name)))(
  'nothing in %s blows up on ammo.js',
  (name) => {
    const scene = start(name, ammo, 'realtime');
    for (let second = 0; second < 12; second++) {
      simulate(scene.world, 1);
      const states = statesOf(scene, '');
      expect(Math.max(...states.map(({ velocity }) => length(velocity)))).toBeLessThan(40);
      expect(Math.min(...states.map(({ position }) => position[1]))).toBeGreaterThan(-10);
    }
  },
);
