import { CylinderGeometry } from 'three';
import { expect, test } from 'vitest';
import { bodyOf } from '../../../../../core/document/document';
import { duplicateEdit } from '../../../../../core/document/operations/clipboard';
import { turnRoundEdit, vehicleEdit } from '../../../../../core/document/operations/rigs/vehicle';
import { rigsOf } from '../../../../../core/document/rigs/rigs';
import { axlesOf } from '../../../../../core/document/rigs/vehicle';
import { EMPTY_SCENE } from '../../../../../core/document/scenes';
import { readReplay, writeReplay } from '../../../../../core/formats/replay/replay-file';
import { dot, length, rotate, rotationAbout, scale } from '../../../../../core/math/vectors';
import { TOOLS } from '../../../../testing/assets';
import { onEveryEngine } from '../../../../testing/worlds';
import { openSandbox } from '../../testing/rig';

const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((z) => [0.9 * x, 0.4, 1.3 * z]));

const boxCar = (size) => [
  {
    kind: 'body',
    shape: { type: 'box', size: scale([1.5, 0.6, 4], size) },
    position: [0, 0.7 * size, 0],
  },
  ...CORNERS.map((corner) => ({
    kind: 'body',
    shape: { type: 'cylinder', radius: 0.4 * size, height: 0.25 * size },
    position: scale(corner, size),
    rotation: rotationAbout([0, 0, 1], Math.PI / 2),
  })),
];

function openCar(engine, edit = { add: boxCar(1) }) {
  const rig = openSandbox(engine, { scene: { ...EMPTY_SCENE, substeps: 8 } });
  const parts = rig.editor.edit('Add', edit);
  const { id: group, ...rigging } = vehicleEdit(rig.editor.settled, parts);
  rig.editor.edit('Make a vehicle', rigging);
  const chassis = () => rigsOf(rig.editor.settled).vehicles.at(-1);
  /** Gives how the chassis then stands and moves. */
  function drive(controls, ticks) {
    const { id, vehicle } = chassis();
    rig.send({ type: 'drive', id, controls: { throttle: 0, steer: 0, brake: false, ...controls } });
    rig.run(ticks);
    const { position, rotation, velocity } = rig.state(id);
    const heading = rotate(vehicle.forward, rotation);
    return { position, heading, speed: dot(velocity, heading), up: rotate(vehicle.up, rotation) };
  }
  return { ...rig, group, chassis, drive };
}

onEveryEngine(({ id, engine }) => {
  test('a vehicle drives, steers and brakes, and says so if it has no springs', () => {
    const car = openCar(id);
    expect(car.drive({ throttle: 1 }, 60).speed).toBeNear(4.6, 0.6);
    expect(car.drive({ throttle: 1, steer: -1 }, 50).heading[0]).toBeGreaterThan(0.3);
    const { speed, up } = car.drive({ brake: true }, 110);
    expect([speed, up[1]]).toBeNear([0, 1], 0.05);
    const notices = car.timeline.sync.world.plan.warnings.join();
    expect(notices.includes('general joint')).toBe(!engine.capabilities.includes('generalJoints'));
  });
});

test.each([0.03, 1, 4])(
  'at %s times the size it rests as modelled, and corners flat out',
  (size) => {
    const car = openCar('jolt', { add: boxCar(size) });
    const ticks = (seconds) => Math.ceil(60 * seconds * Math.sqrt(size));
    expect(car.drive({}, ticks(0.5)).position[1] / size).toBeNear(0.7, 0.02);
    expect(car.drive({ throttle: 1 }, ticks(2)).speed / Math.sqrt(size)).toBeNear(9, 1.5);
    const { heading, up } = car.drive({ throttle: 1, steer: 1 }, ticks(1));
    expect(heading[0]).toBeLessThan(-0.2);
    expect(up[1]).toBeGreaterThan(0.99);
  },
);

test('its springs give way when it lands, and settle', () => {
  const car = openCar('jolt', {
    add: boxCar(1).map((body) => ({ ...body, velocity: [0, -1, 0] })),
  });
  expect(car.drive({}, 8).position[1]).toBeLessThan(0.66);
  expect(car.drive({}, 80).position[1]).toBeNear(0.7, 0.01);
});

test('a model has its wheels found, though it was turned before export and has a spare one', () => {
  const turn = 0.5;
  function modelOf(geometry, place) {
    const { attributes, index } = geometry.translate(...place).rotateY(turn);
    const part = {
      object: 0,
      name: '',
      positions: attributes.position.array,
      indices: Uint32Array.from(index.array),
    };
    return { type: 'model', parts: [part], materials: [], images: [], warnings: [] };
  }
  const disc = (radius, width) =>
    new CylinderGeometry(radius, radius, width, 10).rotateZ(Math.PI / 2);
  const models = [
    modelOf(new CylinderGeometry(1, 1, 0.6, 4).rotateY(Math.PI / 4).scale(1, 1, 2.6), [0, 0.7, 0]),
    ...CORNERS.map((corner) => modelOf(disc(0.4, 0.25), corner)),
    modelOf(disc(0.2, 0.05), [1.03, 0.4, 1.3]),
    modelOf(disc(0.4, 0.25), [0.9, 1.2, 0]),
  ];
  const car = openCar('jolt', {
    assets: new Map(models.map((model, i) => [`${i}.obj`, model])),
    add: models.map((_, i) => ({
      kind: 'body',
      motion: 'static',
      shape: { type: 'model', file: `${i}.obj`, collider: 'mesh' },
    })),
  });
  const welds = [...car.editor.settled.joints.values()].filter(({ type }) => type === 'fixed');
  expect(axlesOf(car.editor.settled, 0).map(({ a }) => a)).toEqual([1, 2, 3, 4]);
  expect(welds.map(({ a, b }) => [a, b]).sort()).toEqual([
    [5, 4],
    [6, 0],
  ]);
  const { heading, speed } = car.drive({ throttle: 1 }, 60);
  expect(heading).toBeNear([Math.sin(turn), 0, Math.cos(turn)], 0.05);
  expect(speed).toBeGreaterThan(4);
});

test('bodies without wheels are refused, and undo takes a vehicle apart', () => {
  const car = openCar('jolt');
  expect(() => vehicleEdit(car.editor.settled, [0, 1])).toThrow('at least 3 wheels');
  car.editor.undo();
  expect([car.scene().joints, bodyOf(car.editor.settled, 0).vehicle]).toEqual([[], undefined]);
});

test('a copy that is turned round drives the other way, also after Start from here', async () => {
  const car = openCar('jolt');
  car.editor.edit('Duplicate', duplicateEdit(car.editor.settled, [car.group]));
  car.remove(car.group);
  car.editor.edit('Turn round', turnRoundEdit(car.editor.settled, car.chassis()));
  car.drive({ steer: 1 }, 70);
  await car.editor.startFromHere();
  const { heading, speed } = car.drive({ throttle: 1 }, 60);
  expect(heading).toBeNear([0, 0, -1], 0.06);
  expect(speed).toBeGreaterThan(4);
});

test('the drive is in the replay, with a rewind in it', async () => {
  const car = openCar('jolt');
  car.drive({ throttle: 1, steer: 0.5 }, 40);
  car.send({ type: 'seek', tick: 25 });
  expect(length(car.drive({ throttle: 1, steer: -1 }, 30).position)).toBeGreaterThan(1.5);
  const { scene, recording } = car.timeline.replay();
  const replay = openSandbox(
    'jolt',
    await readReplay(writeReplay(scene, recording, new Map()), undefined, TOOLS),
  );
  replay.run(recording.steps);
  expect([replay.report().replay, replay.hash()]).toEqual([
    { steps: 55, finished: true },
    car.hash(),
  ]);
});
