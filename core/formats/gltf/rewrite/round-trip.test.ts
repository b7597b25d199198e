// A glTF scene in and out again, checked against three.js's own loader and player.
import { AnimationMixer, LoopOnce, Matrix4, Quaternion, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { expect, test } from 'vitest';
import { settleScene } from '../../../../physics-worker/hosts/node/settle';
import { ENGINES, openSandbox } from '../../../../physics-worker/modes/sandbox/testing/rig';
import { answersOf } from '../../../../physics-worker/modes/sandbox/timeline/queries';
import { folderOf, TOOLS } from '../../../../physics-worker/testing/assets';
import { FLOOR, gltfFiles, jsonOfGlb } from '../../../../physics-worker/testing/gltf-scenes';
import { meshoptGlb } from '../../../../physics-worker/testing/models';
import { toDocument } from '../../../document/scene-data';
import { rotationAbout } from '../../../math/vectors';
import { joinBytes } from '../../files/bytes';
import { readValid } from '../../motion/testing/read-glb';
import { freeBodies } from '../../scene/free-bodies';
import { openModelScene } from '../../scene/read-model-scene';
import { writePoses } from './write-poses';

async function open(files, ...free) {
  const loaded = await (await openModelScene(Object.keys(files)[0], folderOf(files), TOOLS)).load();
  return free.length > 0 ? freeBodies(loaded, free, TOOLS) : loaded;
}

/** Gives a node's world pose and scale at a time of the file's first animation. */
async function played(chunks) {
  const bytes = joinBytes(chunks);
  await readValid(bytes);
  const { scene, animations } = await new GLTFLoader().parseAsync(bytes.buffer, '');
  const mixer = new AnimationMixer(scene);
  return (name, seconds = 0) => {
    if (animations[0])
      mixer.clipAction(animations[0]).setLoop(LoopOnce).reset().play().clampWhenFinished = true;
    mixer.setTime(seconds);
    scene.updateMatrixWorld(true);
    const parts = [new Vector3(), new Quaternion(), new Vector3()];
    scene.getObjectByName(name).matrixWorld.decompose(...parts);
    const [position, rotation, scale] = parts.map((part) => part.toArray());
    return { position, rotation, scale };
  };
}

function expectSamePose(a, b, tolerance = 1e-3) {
  expect(a.position).toBeNear(b.position, tolerance);
  expect(
    new Quaternion(...a.rotation).normalize().angleTo(new Quaternion(...b.rotation).normalize()),
  ).toBeLessThan(2 * tolerance);
}

const TILT = rotationAbout([1, 0, 2], 0.5);
const ROOM = [
  FLOOR,
  {
    name: 'Props',
    children: [2, 3, 5],
    translation: [0, 4, 0],
    rotation: TILT,
    scale: [0.5, 0.5, 0.5],
  },
  {
    name: 'Crate',
    mesh: 0,
    extras: { id: 7 },
    extensions: { ACME_tag: { node: 3 } },
    children: [4],
  },
  {
    name: 'CrateMatrix',
    mesh: 0,
    matrix: new Matrix4()
      .makeRotationX(1)
      .scale(new Vector3(1, 2, 3))
      .setPosition(6, 0, 0)
      .toArray(),
  },
  { name: 'Lid', mesh: 0, translation: [0, 0, 1] },
  { name: 'CrateMirrored', mesh: 0, translation: [-6, 1, 0], scale: [1, -2, 1] },
];
const MORE = { extensionsUsed: ['ACME_tag'], extras: { shot: 12 } };

test('Settle changes nothing in the file but the transforms of what fell', async () => {
  const files = gltfFiles(ROOM, MORE);
  const { report, chunks } = await settleScene(
    ENGINES.jolt,
    await open(files, 'Crate*'),
    30,
    TOOLS,
  );
  expect(report).toMatchObject({ atRest: true, warnings: [] });
  const at = await played(chunks);
  for (const body of report.bodies) expectSamePose(at(body.name), body, 1e-5);
  expect(at('Crate').position[1]).toBeNear(0.25, 0.01);
  expect(at('CrateMatrix').scale).toBeNear([0.5, 1, 1.5], 1e-6);

  const kept = ({ nodes, buffers, bufferViews, images, ...rest }) => ({
    ...rest,
    nodes: nodes.map((node) =>
      node.name.startsWith('Crate')
        ? { ...node, translation: 0, rotation: 0, matrix: node.matrix?.length }
        : node,
    ),
    counts: [buffers.length, images.length],
    bufferViews: bufferViews.slice(0, 2),
  });
  const written = jsonOfGlb(joinBytes(chunks));
  expect(kept(written)).toEqual(kept(JSON.parse(files['scene.gltf'])));
  expect(written.images).toEqual([{ bufferView: 2, mimeType: 'image/png' }]);
});

test('Settle warns of what falls away, what still moves, and what cannot be written exactly', async () => {
  const nodes = [
    FLOOR,
    { name: 'Stretched', children: [2], scale: [3, 1, 1] },
    {
      name: 'CrateTilted',
      mesh: 0,
      translation: [0, 2, 0],
      rotation: rotationAbout([0, 0, 1], 0.6),
    },
    { name: 'CrateAway', mesh: 0, translation: [50, 0, 0] },
    { name: 'CrateHigh', mesh: 0, translation: [9, 500, 0] },
  ];
  const { report, chunks } = await settleScene(
    ENGINES.jolt,
    await open(gltfFiles(nodes), 'Crate*'),
    6,
    TOOLS,
  );
  expect(report.bodies.map(({ state }) => state)).toEqual(['resting', 'lost', 'moving']);
  expect(report.warnings.join()).toMatch(
    /limit of 6 s: CrateHigh.*not moved: CrateAway.*distorted: CrateTilted/,
  );
  expect(jsonOfGlb(joinBytes(chunks)).nodes[3]).toEqual(nodes[3]);
  expect((await played(chunks))('CrateTilted').position).toBeNear(report.bodies[0].position, 1e-5);
});

test('a ball that is knocked sideways settles while all else holds still, unless that is cancelled', async () => {
  const rig = openSandbox('jolt');
  const held = rig.place([0, 0.5, 0]);
  const ball = rig.place([0.6, 2, 0], { type: 'sphere', radius: 0.3 });
  const order = { units: [[ball, []]], freeing: {} };
  const { edit, moving, lost } = await answersOf(rig.timeline, async () => {}).settle(order);
  expect([moving, lost, edit.update.map(({ id }) => id)]).toEqual([[], [], [ball]]);
  expect(edit.update[0].position[0]).toBeGreaterThan(0.8);
  expect(edit.update[0].position[1]).toBeNear(0.3, 0.005);
  expect(rig.state(held).position[1]).toBeNear(1, 0.01);
  const cancel = async () => rig.send({ type: 'cancel-task' });
  expect(await answersOf(rig.timeline, cancel).settle(order)).toBeUndefined();
});

test('a compressed file is written back as it was', async () => {
  const bytes = await meshoptGlb();
  const { scene, assets } = await open({ 'packed.glb': bytes });
  expect(Buffer.compare(joinBytes(writePoses(toDocument(scene, assets)).chunks), bytes)).toBe(0);
});

test('a bake is the file with an animation at the frame rate, and with what was added', async () => {
  const rig = openSandbox('jolt', await open(gltfFiles(ROOM, MORE), 'Crate*', 'Lid'));
  rig.run(30);
  rig.change(rig.place([0, 8, 9]), { name: 'Late' });
  rig.remove(5);
  rig.run(90);
  const camera = { position: [0, 2, 9], target: [0, 2, 0] };
  const chunks = await answersOf(rig.timeline).export({
    format: 'glb',
    from: 0,
    to: 120,
    fps: 24,
    camera,
  });
  const json = jsonOfGlb(joinBytes(chunks));
  expect(json.nodes.slice(0, 6).map(({ name, children }) => [name, children])).toEqual(
    ROOM.map(({ name, children }) => [name, children]),
  );
  expect([json.extras, json.nodes[2].extras, json.nodes[5].mesh]).toEqual([
    MORE.extras,
    ROOM[2].extras,
    undefined,
  ]);
  expect(json.accessors[json.animations[0].samplers[0].input].count).toBe(49);

  const at = await played(chunks);
  expectSamePose(at('Camera'), { position: camera.position, rotation: [0, 0, 0, 1] });
  expect(at('Late')).toMatchObject({ scale: [1, 1, 1] });
  for (const tick of [0, 35, 60, 120]) {
    const { bodies, states } = rig.timeline.history.at(tick);
    bodies.forEach((body, slot) => {
      const state = [...states.subarray(13 * slot, 13 * slot + 7)];
      if (body && body.id !== 5)
        expectSamePose(at(body.def.name, tick / 60), {
          position: state.slice(0, 3),
          rotation: state.slice(3),
        });
    });
  }
});

const spin = (turns) => rotationAbout([0, 1, 0], turns * 2 * Math.PI);
test.each([
  ['LINEAR', (values) => values],
  ['STEP', (values) => values],
  [
    'CUBICSPLINE',
    (values) => values.flatMap((value) => [value.map(() => 0.3), value, value.map(() => -0.2)]),
  ],
])(
  '%s animation under an animated parent drives a body as three.js plays it',
  async (kind, keys) => {
    const nodes = [
      { name: 'Arm', children: [1], scale: [2, 2, 2], rotation: TILT },
      { name: 'Hand', mesh: 0, translation: [9, 9, 9] },
      FLOOR,
    ];
    const channels = [
      [0, 'rotation', [0, 0.5, 1], keys([spin(0), spin(0.2), spin(0.5)]), kind],
      [
        1,
        'translation',
        [0.25, 0.75],
        keys([
          [1, 2, 0],
          [2, 3, 1],
        ]),
        kind,
      ],
    ];
    const other = [
      [
        1,
        'translation',
        [0, 1],
        [
          [0, 0, 0],
          [7, 7, 7],
        ],
        'LINEAR',
      ],
    ];
    const loaded = await open(gltfFiles(nodes, { animations: [channels, other] }));
    expect(loaded.scene.bodies.map(({ motion }) => motion)).toEqual(['kinematic', 'static']);
    expect(loaded.warnings.join()).toContain('1 of its animations is not played');
    const { chunks } = writePoses(toDocument(loaded.scene, loaded.assets));
    expect(jsonOfGlb(joinBytes(chunks)).nodes).toEqual(nodes);

    const [at, rig] = [await played(chunks), openSandbox('jolt', loaded)];
    for (let tick = 0; tick <= 70; tick++, rig.run(1))
      expectSamePose(rig.state(1), at('Hand', tick / 60));
    const baked = await played(
      await answersOf(rig.timeline).export({ format: 'glb', from: 0, to: 70 }),
    );
    for (const tick of [0, 20, 50]) expectSamePose(baked('Hand', tick / 60), at('Hand', tick / 60));
  },
);
