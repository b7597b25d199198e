import { describe, expect, test } from 'vitest';
import { ENGINE_IDS } from '../../../../../core/contracts/engines/engines';
import { addFieldEdit } from '../../../../../core/document/operations/volumes';
import { length, rotate, rotationAbout, subtract } from '../../../../../core/math/vectors';
import { openSandbox } from '../../testing/rig';

const cube = (side) => ({ type: 'box', size: [side, side, side] });

/** The bodies have the ids from 0 on, and the field the next. */
function open(bodies, field, { engine = 'jolt', settings = {}, ...pose } = {}) {
  const rig = openSandbox(engine);
  const add = bodies.map((body) => ({ kind: 'body', ...body }));
  rig.editor.edit('Add', {
    add: field ? [...add, { kind: 'group', field, ...pose }] : add,
    settings,
  });
  expect(rig.refusals()).toEqual([]);
  return rig;
}

const IN_SPACE = { settings: { terrain: undefined, gravity: [0, 0, 0] } };
/** Its surface is at y = 0. */
const pool = (side, engine) => [
  { type: 'water', volume: cube(20 * side), strength: 1000 },
  { position: [0, -10 * side, 0], settings: { terrain: undefined }, engine },
];

describe('water', () => {
  test.each(ENGINE_IDS)('on %s a raft floats as deep as Archimedes says', (engine) => {
    const raft = { shape: { type: 'box', size: [2, 0.5, 2] }, density: 600, position: [0, 1, 0] };
    const rig = open([raft], ...pool(1, engine));
    rig.run(600);
    expect(rig.state(0).position[1]).toBeNear(0.25 - 0.6 * 0.5, 0.005);
  });

  test.each([0.02, 1, 20])('a ball of %s m and half its density floats half under', (side) => {
    const ball = { shape: { type: 'sphere', radius: side / 2 }, density: 500 };
    const rig = open([{ ...ball, position: [0, -side, 0] }], ...pool(side));
    rig.run(side > 1 ? 2400 : 600);
    expect(rig.state(0).position[1] / side).toBeNear(0, 0.01);
  });

  test('a plank on its end turns flat, a sheet of foam stays calm, and steel sinks', () => {
    const plank = { type: 'box', size: [2, 0.1, 0.5] };
    const rig = open(
      [
        { shape: plank, density: 500, rotation: rotationAbout([0.1, 0, 1], 1.4) },
        { shape: { type: 'box', size: [1, 0.01, 1] }, density: 20, position: [4, 0.1, 0] },
        { shape: cube(0.5), density: 7850, position: [-4, 0, 0] },
      ],
      ...pool(1),
    );
    rig.run(60);
    expect(rig.state(2).position[1]).toBeLessThan(-2);
    rig.run(840);
    expect(Math.abs(rotate([0, 1, 0], rig.state(0).rotation)[1])).toBeNear(1, 0.001);
    expect(rig.state(1).position[1]).toBeNear(0.005, 0.005);
  });

  test('a raft sinks by its cargo', () => {
    const raft = { shape: { type: 'box', size: [2, 0.5, 2] }, density: 200 };
    const rig = open([raft, { shape: cube(0.5), mass: 400, position: [0, 0.5, 0] }], ...pool(1));
    rig.run(600);
    expect(rig.state(0).position[1]).toBeNear(0.25 - 800 / 4000, 0.005);
  });
});

test('wind drags by area and mass, along its own x, and only inside it', () => {
  const ball = { shape: { type: 'sphere', radius: 0.5 }, mass: 2 };
  const rig = open(
    [ball, { ...ball, position: [0, 200, 0] }],
    { type: 'wind', volume: cube(100), strength: 10 },
    { ...IN_SPACE, rotation: rotationAbout([0, 1, 0], Math.PI / 2) },
  );
  rig.run(60);
  const k = (1.2 * 0.47 * Math.PI * 0.25) / (2 * 2);
  expect(rig.state(0).velocity).toBeNear([0, 0, 10 / (1 + 10 * k) - 10], 0.05);
  expect(rig.state(1).velocity).toEqual([0, 0, 0]);
});

test('a blast goes off once, at its time, and wakes what sleeps', () => {
  const blast = { type: 'blast', volume: { type: 'sphere', radius: 4 }, strength: 8, time: 0.5 };
  const rig = open([{ shape: cube(1), position: [1, 0, 0], asleep: true }], blast, IN_SPACE);
  rig.run(30);
  expect(rig.state(0).velocity).toEqual([0, 0, 0]);
  rig.run(10);
  expect(rig.state(0).velocity).toBeNear([6, 0, 0], 0.001);
});

test('a keyed strength acts from its keys on, also after Start from here', async () => {
  const keyframes = [
    { t: 1, strength: 0 },
    { t: 2, strength: -2 },
  ];
  const field = {
    type: 'attractor',
    volume: { type: 'sphere', radius: 50 },
    strength: 9,
    keyframes,
  };
  const rig = open([{ shape: cube(1), position: [10, 0, 0] }], field, IN_SPACE);
  rig.run(60);
  expect(rig.state(0).velocity).toEqual([0, 0, 0]);
  rig.run(30);
  await rig.editor.startFromHere();
  rig.run(90);
  expect(rig.state(0).velocity).toBeNear([3, 0, 0], 0.03);
});

test('a field that is moved in mid-run moves in the document', () => {
  const wind = { type: 'wind', volume: cube(4), strength: 50 };
  const rig = open([{ shape: cube(1), position: [20, 0, 0] }], wind, IN_SPACE);
  rig.run(5);
  rig.move(1, [20, 0, 0]);
  rig.run(5);
  expect(rig.scene().groups[0].position).toEqual([20, 0, 0]);
  expect(rig.state(0).velocity[0]).toBeGreaterThan(0.1);
});

describe.each([0.02, 1])('about a row of %s m blocks, at its defaults', (side) => {
  function added(type, seconds) {
    const starts = [-2, 0, 2].map((x) => [x * side, side / 2, 0.3 * side]);
    const rig = open(starts.map((position) => ({ shape: cube(side), density: 650, position })));
    const focus = { point: [0, 0, 0], scale: 1, time: 0 };
    const [id] = rig.editor.edit('Add', addFieldEdit(rig.editor.settled, type, [], focus));
    rig.run(Math.round(60 * seconds));
    const places = starts.map((_, body) => rig.state(body).position);
    return { starts, places, centre: rig.editor.poseOf(id).position };
  }

  test.each(['wind', 'blast'])('%s scatters them', (type) => {
    const { starts, places } = added(type, 3);
    expect(length(subtract(places[2], starts[2]))).toBeGreaterThan(2 * side);
  });

  test.each(['water', 'vortex'])('%s holds them up', (type) => {
    for (const [, y] of added(type, 6).places) expect(y).toBeGreaterThan(2 * side);
  });

  test('an attractor gathers them', () => {
    const { places, centre } = added('attractor', 6);
    for (const place of places) expect(length(subtract(place, centre))).toBeLessThan(2 * side);
  });
});
