// A target for each addon: calls at random, most of them sound. Any may throw; none may crash or hang.
import { hullProperties } from '../../../core/geometry/hull';
import { loadNativeModule } from '../../engines/binaries';
import { EDGES } from './chance';

const SLOTS = 6;
const CALLS = 150;

/** How to make the arguments of each method. */
function methodsOf(id, addon, chance) {
  const size = () => chance.between(0.2, 2);
  const sizes = (count) => chance.list(count, size);
  const floats = (...parts) => Float32Array.from(parts.flat());
  const vector = (reach = 2) => floats(chance.vector(reach));
  const flag = () => chance.below(2);
  const slot = () => chance.below(SLOTS);
  const frame = () =>
    chance.oneIn(3)
      ? [...chance.list(3, flag), 0, 0, 0, 1]
      : [...chance.vector(2), ...chance.rotation()];
  const state = () => [...frame(), ...chance.vector(chance.pick([0, 3, 200])), ...chance.vector(5)];
  const spread = () => [...frame(), ...sizes(3).map((moment) => (chance.oneIn(5) ? 0 : moment))];
  const material = () => [100 * size(), size(), chance.next(), flag(), ...spread()];
  const body = () => {
    const freeAxes = chance.oneIn(4) ? chance.below(64) : 63;
    const motion = chance.pick([0, 1, 2, 2]);
    return floats(
      state(),
      material(),
      motion,
      sizes(3),
      freeAxes,
      flag(),
      flag(),
      1,
      31,
      flag() - 1,
    );
  };
  const joint = () =>
    floats(chance.below(5), frame(), frame(), flag(), -size(), sizes(6), flag(), flag());
  const several = (most, record) => floats(...chance.list(chance.below(most + 1), record));
  const collider = () => [...sizes(2), chance.next(), chance.below(5), chance.below(5), flag()];
  const room = (recordFloats) => new Float32Array(recordFloats * chance.below(SLOTS + 1));
  const points = (count) => floats(...chance.list(count, () => chance.vector(1)));
  const mesh = () => {
    const indices = Uint32Array.from(chance.list(3 * chance.few(30), () => chance.below(12)));
    return addon.buildMesh(
      ...spoil(chance, [points(12).map((x) => 4 * x), indices, chance.oneIn(2)]),
    );
  };
  const heightField = () =>
    addon.buildHeightField(...spoil(chance, [floats(sizes(25)), 8 * size()]));
  const pushes = () => [slot(), vector(1000), flag() ? vector() : undefined];

  const own = {
    jolt: {
      addPlane: () => [100],
      addHull: () => [points(8)],
      addTaperedCapsule: () => [size(), flag() * size(), size()],
      addTaperedCylinder: () => [size(), flag() * size(), size()],
      addCompound() {
        const parts = chance.list(chance.few(3), () => chance.below(8));
        return [Uint32Array.from(parts), floats(...parts.map(frame))];
      },
      addGeneralJoint: () => [
        ...[slot(), slot(), flag() ? slot() : undefined, joint()],
        floats(flag(), flag(), chance.below(4)),
        several(4, () => [
          flag(),
          1 + chance.below(7),
          -flag() * size(),
          flag() * size(),
          flag(),
          ...sizes(2),
        ]),
        several(3, () => [flag(), chance.below(3), flag(), ...sizes(5).map((x) => x * flag())]),
      ],
    },
    ode: {
      addPlane: () => [],
      addHulls() {
        const hulls = chance.list(chance.few(3), () => hullProperties(points(8)).triangles);
        const counts = Uint32Array.from(hulls, ({ length }) => length);
        return [floats(hulls.flat(3)), counts, floats(frame(), sizes(3))];
      },
      setSurface: () => [floats(chance.list(7, () => chance.pick([-1, 0, chance.next()])))],
    },
  };
  return {
    ...own[id],
    addBox: () => [floats(sizes(3))],
    addSphere: () => [size()],
    addCapsule: () => [size(), 4 + size()],
    addCylinder: () => sizes(2),
    addMesh: () => [addon.buildHeightField && flag() ? heightField() : mesh()],
    removeShape: () => [chance.below(20)],
    addBody: () => [slot(), chance.below(8), body()],
    removeBody: () => [slot()],
    addJoint: () => [slot(), slot(), flag() ? slot() : undefined, joint()],
    removeJoint: () => [slot()],
    readJointLoad: () => [slot(), new Float32Array(2)],
    addFilter: () => [Uint32Array.from(chance.list(flag(), flag))],
    setColliders: () => [slot(), several(3, collider)],
    findOverlaps: () => [chance.below(8), floats(frame()), room(2)],
    readState: () => [slot(), new Float32Array(13)],
    setState: () => [slot(), floats(state())],
    setVelocity: () => [slot(), vector(50), vector(5)],
    setMaterial: () => [slot(), floats(material())],
    configure: () => [
      floats(1 + size(), flag() * 0.01 * size(), flag() * size(), 1, flag(), flag()),
    ],
    setCanSleep: () => [slot(), chance.oneIn(2)],
    putToSleep: () => [slot()],
    applyTorque: () => [slot(), vector(1000)],
    applyForce: pushes,
    applyImpulse: pushes,
    setGravity: () => [vector(10)],
    step: () => [1 / 60],
    readImpacts: () => [room(10)],
    writePoses: () => [room(8)],
    writeStates: () => [room(13)],
    watchContactPoints: () => [chance.oneIn(2)],
    writeContactPoints: () => [room(6)],
    castRay: () => [floats(chance.vector(3), chance.vector(9), 31), new Float32Array(5)],
  };
}

function detached(array) {
  structuredClone(array.buffer, { transfer: [array.buffer] });
  return array;
}

/** Now and then, makes one of the arguments extreme or wrong. */
function spoil(chance, args) {
  if (args.length === 0 || !chance.oneIn(6)) return args;
  const at = chance.below(args.length);
  const old = args[at];
  const edge = chance.pick([NaN, Infinity, ...EDGES]) * chance.pick([1, 1, -1]);
  if (chance.oneIn(5))
    return args.with(
      at,
      chance.pick([undefined, null, '1', 1n, {}, [1], Symbol(), new Uint8Array(4)]),
    );
  if (!ArrayBuffer.isView(old) || old.length === 0) return args.with(at, edge);
  const withEdge = () => old.with(chance.below(old.length), edge);
  const ways = [
    withEdge,
    withEdge,
    withEdge,
    () => old.map((x) => x * edge),
    () => old.subarray(1),
    () => detached(old),
  ];
  return args.with(at, chance.pick(ways)());
}

/** Gives a function that runs one case, and says whether any body got to move. */
export function addonTarget(id, folder, log = () => {}) {
  const addon = loadNativeModule(folder, `${id}.node`);
  return (chance) => {
    const methods = methodsOf(id, addon, chance);
    const world = new addon.World(SLOTS, chance.few(2));
    const names = Object.keys(methods);
    const shapes = names.filter((name) => /^add(?!Body|Filter|.*Joint)/.test(name));
    const likely = [...names, ...chance.list(6, () => ['addBody', 'step']).flat(), 'addJoint'];
    let moved = false;
    for (let call = 0; call < CALLS; call++) {
      const name = chance.pick(call < 8 ? shapes : likely);
      try {
        const args = spoil(chance, methods[name]());
        log(name, args);
        const result = world[name](...args);
        moved ||= name === 'writePoses' && result > 0;
      } catch (error) {
        // The addon's checks are there so that the engine's own never fail.
        if (/^ODE /.test(error.message)) throw error;
      }
      if (chance.oneIn(10 * CALLS)) world.dispose();
    }
    world.dispose();
    return moved;
  };
}
