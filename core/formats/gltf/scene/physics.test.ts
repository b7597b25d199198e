import { expect, test } from 'vitest';
import {
  gltfScene,
  physics,
  QUARTER_ABOUT_Y,
  runFor,
} from '../../../../physics-worker/testing/gltf-physics';
import { realEngine } from '../../../../physics-worker/testing/worlds';

const engine = await realEngine('jolt');
const SHAPES = [
  { type: 'box', box: { size: [40, 1, 40] } },
  { type: 'box' },
  { type: 'sphere' },
  { type: 'capsule', capsule: { height: 1 } },
  { type: 'cylinder', cylinder: { height: 1, radiusBottom: 0.5, radiusTop: 0 } },
  { type: 'plane' },
];
const [SLAB, CUBE, BALL, CAPSULE, CONE, PLANE] = SHAPES.keys();
const FLOATING = { gravityFactor: 0 };

const collider = (shape, more) => ({ collider: { geometry: { shape }, ...more } });
const floor = (more) => ({ translation: [0, -0.5, 0], ...physics(collider(SLAB, more)) });
const body = (name, translation, fields, motion = {}) => ({
  name,
  translation,
  ...physics({ motion, ...fields }),
});
const run = async (nodes, lists, seconds = 2) =>
  runFor(engine, await gltfScene(nodes, { shapes: SHAPES, ...lists }), seconds);

test.each([
  ['a box', { shape: CUBE }, [1, 2, 1], 1],
  ['a mirrored sphere', { shape: BALL }, [-2, 2, 2], 1],
  ['a flattened sphere', { shape: BALL }, [2, 1, 2], 0.5],
  ['a capsule', { shape: CAPSULE }, [1, 1, 1], 0.75],
  ['a cone', { shape: CONE }, [1, 1, 1], 0.5],
  ['a hull by its mesh', { mesh: 0, convexHull: true }, [3, 3, 3], 1.5],
  ['a hull by its node', { node: 2, convexHull: true }, [1, 1, 1], 1.5],
  ['a mesh', { mesh: 0 }, [1, 0.5, 1], 0.25],
])('%s rests on a plane at its node’s scale', async (_, geometry, scale, height) => {
  const nodes = [
    physics(collider(PLANE)),
    { ...body('it', [0, 2, 0], { collider: { geometry } }), scale },
    { children: [3], translation: [0, 9, 0] },
    { mesh: 0, translation: [0, -1, 0] },
  ];
  expect((await run(nodes, { loose: [2] }, 1.2)).named.it.position[1]).toBeNear(height, 0.03);
});

test('velocities are in the node’s space, and a kinematic body keeps them', async () => {
  const motion = { isKinematic: true, linearVelocity: [0, 0, 1] };
  const { named } = await run([
    { children: [1], rotation: QUARTER_ABOUT_Y },
    body('it', [0, 0, 0], collider(CUBE), motion),
  ]);
  expect(named.it.position).toBeNear([2, 0, 0], 1e-3);
});

test('mass decides a collision, and 0 is infinite', async () => {
  const pair = (z, mass) => [
    body(`hammer ${mass}`, [-2, 0, z], collider(BALL), {
      ...FLOATING,
      mass,
      linearVelocity: [4, 0, 0],
    }),
    body(`nail ${mass}`, [0, 0, z], collider(BALL), { ...FLOATING, mass: 1 }),
  ];
  const { named } = await run([...pair(0, 3), ...pair(5, 0)]);
  expect([named['nail 3'].velocity[0], named['hammer 0'].velocity[0]]).toBeNear([3, 4], 0.01);
});

test('a centre of mass beyond its base tips a box, unless its inertia is infinite', async () => {
  const heavy = { mass: 1, centerOfMass: [0.9, 0, 0] };
  const { named } = await run([
    floor(),
    body('tips', [0, 0.5, 0], collider(CUBE), heavy),
    body('stands', [0, 0.5, 5], collider(CUBE), { ...heavy, inertiaDiagonal: [0, 0, 0] }),
  ]);
  expect(Math.abs(named.tips.rotation[2])).toBeGreaterThan(0.3);
  expect(named.stands.rotation).toBeNear([0, 0, 0, 1], 1e-3);
});

test('each collider of a compound has its own filter', async () => {
  const collisionFilters = [
    { collisionSystems: ['ground'] },
    { notCollideWithSystems: ['ground'] },
  ];
  const { bodies } = await run(
    [
      floor({ collisionFilter: 0 }),
      { ...body('it', [0, 3, 0]), children: [2, 3] },
      { mesh: 0, translation: [0, 1, 0], ...physics(collider(CUBE)) },
      { mesh: 0, translation: [0, -1, 0], ...physics(collider(CUBE, { collisionFilter: 1 })) },
    ],
    { collisionFilters },
  );
  expect(bodies.map(({ position }) => position[1])).toBeNear([-0.5, -0.5], 0.02);
});

test.each([
  [undefined, 0.5],
  ['minimum', 0.2],
  ['maximum', 0.8],
  ['multiply', 0.16],
])('restitutions of 0.8 and 0.2 combine by %s to %f', async (restitutionCombine, expected) => {
  const physicsMaterials = [{ restitution: 0.2 }, { restitution: 0.8, restitutionCombine }];
  const ball = body('ball', [0, 1, 0], collider(BALL, { physicsMaterial: 1 }), {
    ...FLOATING,
    linearVelocity: [0, -10, 0],
  });
  const { named } = await run([floor({ physicsMaterial: 0 }), ball], { physicsMaterials }, 0.3);
  expect(named.ball.velocity[1] / 10).toBeNear(expected, 0.02);
});

test('a compound trigger reports as one, and stops nothing', async () => {
  const part = (y) => ({
    translation: [0, y, 0],
    ...physics({ trigger: { geometry: { shape: CUBE } } }),
  });
  const gate = { name: 'gate', children: [1, 2], ...physics({ trigger: { nodes: [1, 2] } }) };
  const ball = body('ball', [0, 3, 0], collider(BALL), { ...FLOATING, linearVelocity: [0, -3, 0] });
  const { triggerEvents } = await run([gate, part(0), part(-1), ball]);
  expect(triggerEvents).toMatchObject(
    ['enter', 'leave'].map((type) => ({ type, trigger: 'gate', body: 'ball' })),
  );
  expect(triggerEvents.map(({ time }) => time)).toBeNear([2 / 3, 5 / 3], 0.04);
});

const held = (key, ...axes) => ({ [key]: axes, min: 0, max: 0 });
const POINT = held('linearAxes', 0, 1, 2);

/** A ball 1 m along x from a joint at the origin, which is on the world. */
const jointed = (joint) =>
  gltfScene(
    [
      physics({ joint: { connectedNode: 2, joint: 0 } }),
      { ...body('it', [1, 0, 0], collider(BALL), { mass: 1 }), children: [2] },
      { translation: [-1, 0, 0] },
    ],
    { shapes: SHAPES, physicsJoints: [joint] },
  );

test.each([
  ['fixed', { limits: [POINT, held('angularAxes', 0, 1, 2)] }, [1, 0, 0]],
  [
    'hinge',
    { limits: [POINT, held('angularAxes', 0, 1), { angularAxes: [2], min: -0.5, max: 1 }] },
    [Math.cos(0.5), -Math.sin(0.5), 0],
  ],
  [
    'general',
    { limits: [POINT, { angularAxes: [1, 2], max: 0.3 }] },
    [Math.cos(0.3), -Math.sin(0.3), 0],
  ],
  [
    'slider',
    {
      limits: [
        held('linearAxes', 0, 2),
        held('angularAxes', 0, 1, 2),
        { linearAxes: [1], min: -2, max: 1 },
      ],
    },
    [1, -2, 0],
  ],
  [
    'general',
    {
      limits: [held('linearAxes', 0, 1), held('angularAxes', 0, 1, 2)],
      drives: [
        { type: 'linear', mode: 'force', axis: 2, positionTarget: 3, stiffness: 100, damping: 20 },
      ],
    },
    [1, 0, 3],
  ],
])('a %s joint takes its body where its limits and drives say', async (type, joint, position) => {
  const loaded = await jointed(joint);
  expect(loaded.scene.joints[0].type).toBe(type);
  expect(runFor(engine, loaded, 3).named.it.position).toBeNear(position, 0.03);
});

test.each([
  [collider(9), 'the collider of it: there is no shape 9'],
  [collider(CUBE, { physicsMaterial: 2 }), 'there is no physics material 2'],
  [{ motion: { mass: -1 } }, 'nodes[0]: motion.mass: must be at least 0'],
  [{ joint: { connectedNode: 7, joint: 0 } }, 'the joint of it: there is no node 7'],
])('%j is refused with its cause', async (fields, message) => {
  await expect(run([body('it', [0, 0, 0], fields)])).rejects.toThrow(message);
});
