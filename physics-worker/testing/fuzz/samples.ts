// Small valid files for the fuzzers to damage. Between them they have every feature of their formats.
import { readFileSync } from 'node:fs';
import { applyEdit } from '../../../core/document/edit';
import { ragdollEdit } from '../../../core/document/operations/rigs/ragdoll';
import { toDocument, toSceneData } from '../../../core/document/scene-data';
import { parseJson } from '../../../core/formats/files/json';
import { writePhysics } from '../../../core/formats/gltf/physics/write-physics';
import { readScene } from '../../../core/formats/scene/read-scene';
import { sceneToJson } from '../../../core/formats/scene/write-scene';
import { folderOf, TOOLS } from '../assets';
import { physics, sceneFrom } from '../gltf-physics';
import { FLOOR, gltfFiles } from '../gltf-scenes';

const sampleBytes = (name) =>
  readFileSync(new URL(`../../../core/formats/${name}`, import.meta.url));
export const sample = (name) => parseJson(String(sampleBytes(name)));

const scene = (fields) => ({
  format: 'tumble-scene',
  version: 2,
  terrain: { type: 'plane' },
  ...fields,
});
const box = (name, position, more) => ({ name, shape: { type: 'box' }, position, ...more });
const SPHERE = { type: 'sphere', radius: 0.4 };

/** All of it breaks within a few ticks. */
const BREAKING = scene({
  bodies: [
    box('foot', [0, 0.5, 0], { glue: { set: 1, strength: 1, ground: true } }),
    box('top', [0, 1.5, 0], { glue: { set: 1, strength: 1 } }),
    box('ball', [-1.2, 1.2, 0], { shape: SPHERE, velocity: [20, 0, 0], mass: 900 }),
    box('vase', [3, 0.7, 0], {
      shape: { type: 'model', file: 'a.obj', collider: 'hull', scale: 1 },
      velocity: [0, -9, 0],
      fracture: { pieces: 4, strength: 1, pattern: 'chunks', axis: 'y' },
    }),
    box('sign', [6, 2, 0], { keyframes: [{ t: 0.03, position: [6, 3, 0] }], release: 0.05 }),
    box('lamp', [7, 2, 0], { sensors: [{ name: 'glow', shape: SPHERE }], asleep: false }),
  ],
  joints: [{ type: 'hinge', a: 'lamp', b: 'sign', anchor: [6.5, 2, 0], breakForce: 100 }],
});

const VOLUMES = scene({
  groups: [
    ...['wind', 'attractor', 'vortex', 'water'].map((type) => ({
      name: type,
      position: [0, 1, 0],
      field: {
        type,
        volume: { type: 'box', size: [4, 2, 4] },
        strength: 9,
        keyframes: [
          { t: 0, strength: 5 },
          { t: 0.1, strength: 900 },
        ],
      },
    })),
    {
      name: 'blast',
      field: { type: 'blast', volume: { type: 'sphere', radius: 4 }, strength: 9, time: 0.05 },
    },
    {
      name: 'tap',
      position: [0, 4, 0],
      emitter: {
        volume: { type: 'cylinder', radius: 2 },
        count: 4,
        start: 0,
        end: 0.1,
        speed: 1,
        spread: 1,
      },
    },
  ],
  bodies: [
    box('drop', [0, 4, 0], { parent: 'tap', shape: SPHERE }),
    box('raft', [0, 1, 0], { density: 300, fracture: { pieces: 2 }, motion: 'dynamic' }),
  ],
});

const link = (name, y, more) =>
  box(name, [5, y, 0], { shape: { type: 'capsule', radius: 0.1, height: 1 }, ...more });
const WHEELS = [-1, 1].flatMap((x) => [-1, 1].map((z) => [x, 0.4, z]));

const RIGS = scene({
  bodies: [
    box('car', [0, 0.8, 0], {
      vehicle: { throttle: 1, topSpeed: 9, suspension: 0.4, damping: 0.5, forward: [0, 0, 1] },
    }),
    ...WHEELS.map((at, i) => box(`wheel-${i}`, at, { shape: SPHERE, motion: 'dynamic' })),
    link('first', 3, { rope: { type: 'rope' } }),
    link('second', 2.2, { parent: 'first' }),
  ],
  joints: [
    ...WHEELS.map((anchor, i) => ({
      ...{ type: 'hinge', a: `wheel-${i}`, b: 'car', anchor, axis: [1, 0, 0] },
      wheel: { steers: i < 2, drives: true },
    })),
    { type: 'ball', a: 'first', anchor: [5, 3.4, 0] },
    { type: 'ball', a: 'second', b: 'first', anchor: [5, 2.6, 0], breakForce: 1e6 },
  ],
});

async function ragdollOf(character) {
  const loaded = await sceneFrom({ 'a.glb': character });
  const before = toDocument(loaded.scene, loaded.assets);
  const { add, update, remove } = ragdollEdit(before, [before.names.get('skin')]);
  const json = sceneToJson(toSceneData(applyEdit(before, { add, update, remove }).document));
  Object.assign(json.bodies.find((body) => body.ragdoll).ragdoll, { clip: 'wave', limpAt: 0.05 });
  return json;
}

/** They name `a.obj`, `a.png`, and `character` as `a.glb`. */
export async function sampleScenes(character) {
  const first = sample('scene/samples/version-1.tumble');
  const joints = ['ball', 'fixed', 'slider'].map((type) => ({
    type,
    a: 'crate',
    b: 'wedge',
    anchor: [1, 2, 3],
  }));
  return [
    { ...first, terrain: { type: 'mesh', file: 'a.obj', scale: 30 } },
    {
      ...first,
      terrain: { type: 'heightmap', file: 'a.png', size: [20, 30, 20] },
      joints: [...first.joints, ...joints],
    },
    // Hills take longer to build than all the rest.
    { ...sample('scene/samples/version-2.tumble'), terrain: { type: 'plane' } },
    ...[BREAKING, VOLUMES, RIGS, await ragdollOf(character)],
  ];
}

const collider = (geometry, more) => ({ collider: { geometry, physicsMaterial: 0, ...more } });

const PHYSICS_NODES = [
  { ...FLOOR, ...physics(collider({ node: 0 })) },
  {
    ...{ name: 'Cart', mesh: 0, translation: [0, 0.6, 0], scale: [1, 1, 1], children: [2, 3, 4] },
    ...physics({
      motion: {
        ...{ mass: 5, centerOfMass: [0, 0.1, 0], gravityFactor: 1, isKinematic: false },
        ...{ inertiaDiagonal: [1, 2, 2], inertiaOrientation: [0, 0, 0, 1] },
        ...{ linearVelocity: [1, 0, 0], angularVelocity: [0, 1, 0] },
      },
      ...collider({ mesh: 0, convexHull: true }, { collisionFilter: 0 }),
    }),
  },
  { translation: [0, 1, 0], scale: [1, 2, 1], ...physics(collider({ shape: 1 })) },
  { children: [5], ...physics({ trigger: { nodes: [5], collisionFilter: 0 } }) },
  {
    rotation: [0, 1, 0, 0],
    ...physics({ joint: { connectedNode: 6, joint: 0, enableCollision: true } }),
  },
  physics({ trigger: { geometry: { shape: 0 } } }),
  { translation: [2, 1, 0], ...physics({ motion: {}, ...collider({ shape: 2 }) }) },
  {
    translation: [4, 1, 0],
    ...physics({ motion: {}, ...collider({ shape: 3 }), joint: { connectedNode: 8, joint: 1 } }),
  },
  { translation: [4, 0.2, 0], ...physics(collider({ shape: 4 }, { physicsMaterial: 1 })) },
];

const PHYSICS_LISTS = {
  KHR_implicit_shapes: {
    shapes: [
      { type: 'box', box: { size: [3, 3, 3] } },
      { type: 'sphere', sphere: { radius: 0.3 } },
      { type: 'capsule', capsule: { height: 0.5, radiusTop: 0.2, radiusBottom: 0.3 } },
      { type: 'cylinder', cylinder: { height: 1, radiusTop: 0.3, radiusBottom: 0.3 } },
      { type: 'plane', plane: { sizeX: 2, sizeZ: 2, doubleSided: true } },
    ],
  },
  KHR_physics_rigid_bodies: {
    physicsMaterials: [
      { staticFriction: 0.7, dynamicFriction: 0.5, restitution: 0.2 },
      { frictionCombine: 'minimum', restitutionCombine: 'maximum' },
    ],
    collisionFilters: [{ collisionSystems: ['a'], notCollideWithSystems: ['b'] }],
    physicsJoints: [
      {
        limits: [
          { linearAxes: [0, 1, 2], min: 0, max: 2, stiffness: 900, damping: 9 },
          { angularAxes: [0], min: -1, max: 1 },
        ],
      },
      {
        limits: [
          { linearAxes: [0, 1, 2], min: 0, max: 0 },
          { angularAxes: [1, 2], min: 0, max: 0 },
        ],
        drives: [
          {
            ...{ type: 'angular', mode: 'force', axis: 0, maxForce: 90 },
            ...{ positionTarget: 1, velocityTarget: 1, stiffness: 9, damping: 1 },
          },
        ],
      },
    ],
  },
};

const withParsedJson = ({ 'scene.gltf': text, ...files }) => ({ json: JSON.parse(text), ...files });

/** Each is a .gltf's `json` beside its other files: with physics, as Tumble writes it, and animated. */
export async function sampleGltfScenes() {
  const extensions = { extensions: PHYSICS_LISTS, extensionsUsed: Object.keys(PHYSICS_LISTS) };
  const own = await readScene(sampleBytes('scene/samples/version-2.tumble'), folderOf({}), TOOLS);
  const flat = { ...own.scene, terrain: undefined };
  const { chunks } = await writePhysics(toDocument(flat, own.assets), 'gltf');
  const nodes = [
    FLOOR,
    { name: 'Crate', mesh: 0, translation: [0, 0.6, 0], scale: [1, 1, -1] },
    { name: 'Arm', rotation: [0, 0, 0, 1], children: [3, 4] },
    { name: 'Paddle', mesh: 0, translation: [2, 1, 0] },
    { camera: 0, translation: [0, 2, 9] },
  ];
  const animations = [
    [
      [
        2,
        'rotation',
        [0, 1],
        [
          [0, 0, 0, 1],
          [0, 1, 0, 0],
        ],
        'LINEAR',
      ],
      [
        3,
        'translation',
        [0, 0.1],
        [
          [2, 1, 0],
          [1, 1, 0],
        ],
        'STEP',
      ],
    ],
  ];
  const cameras = [{ type: 'perspective', perspective: { yfov: 1, znear: 0.1 } }];
  return [
    ...Array(3).fill(withParsedJson(gltfFiles(PHYSICS_NODES, extensions))),
    { json: JSON.parse(String(Buffer.concat(chunks))) },
    withParsedJson(gltfFiles(nodes, { animations, cameras })),
  ];
}
