import type { ShapeDef } from '../../../core/geometry/shape';
import { messageOf } from '../../../core/text/message-of';
import { type Backend, type BackendDef, IMPACT_FLOATS } from '../../world/backend';
import { collidersOf, hasPlainColliders } from '../../../core/physics/colliders';
import type { BodyDef } from '../../../core/physics/defs';
import { STATE_FLOATS } from '../../../core/physics/records';
import { CapacityError, EngineError } from '../../../core/physics/errors';
import { ShapeCache } from '../../world/shape-cache';
import type { NativeWorld } from './addon';
import { FilterTable } from './filter-table';
import {
  bodyFields,
  colliderFields,
  frameFields,
  HIT_FLOATS,
  hitFrom,
  jointFields,
  materialFields,
  OVERLAP_FLOATS,
  solverFields,
  stateFields,
  stateFrom,
} from './records';

/** Packs numbers into an array that is valid until the next call: a new one would cost a malloc. */
function packer(): (fields: readonly number[]) => Float32Array {
  const byLength: (Float32Array | undefined)[] = [];
  return (fields) => {
    const record = (byLength[fields.length] ??= new Float32Array(fields.length));
    record.set(fields);
    return record;
  };
}

/** Gives every record that `copy` has, in an array that is valid until the next call. */
function reader(recordFloats: number): (copy: (out: Float32Array) => number) => Float32Array {
  let room = new Float32Array(256 * recordFloats);
  return (copy) => {
    const floats = copy(room) * recordFloats;
    if (floats > room.length) copy((room = new Float32Array(2 * floats)));
    return room.subarray(0, floats);
  };
}

/** `addShape` returns the shape's id in that world. */
export function createNativeBackend(
  native: NativeWorld,
  addShape: (def: ShapeDef) => number,
  world: BackendDef,
): Backend {
  let { timestep } = world;
  const pack = packer();
  const packSecond = packer();
  const state = new Float32Array(STATE_FLOATS);
  const hit = new Float32Array(HIT_FLOATS);
  const load = new Float32Array(2);
  const readImpacts = reader(IMPACT_FLOATS);
  const readOverlaps = reader(OVERLAP_FLOATS);
  const filters = new FilterTable(native);

  function setColliders(slot: number, def: BodyDef): void {
    if (hasPlainColliders(def)) return;
    const fields = collidersOf(def).map((one) => colliderFields(one, filters.numberOf(one.filter)));
    native.setColliders(slot, Float32Array.from(fields.flat()));
  }

  function makeShape(def: ShapeDef): number {
    try {
      return addShape(def);
    } catch (cause) {
      // Such as a mesh whose triangles are all too fine for its size.
      const { message } = cause as Error;
      throw new CapacityError(`The engine cannot make this ${def.type}: ${message}`, { cause });
    }
  }
  const shapes = new ShapeCache(makeShape, (shape) => native.removeShape(shape));
  const shapeAt: ShapeDef[] = [];

  native.setGravity(pack(world.gravity));
  native.configure(pack(solverFields({ timestep, iterationFactor: 1 }, world)));

  return {
    addBody(slot, def) {
      native.addBody(slot, shapes.acquire(def.shape), pack(bodyFields(def)));
      shapeAt[slot] = def.shape;
      setColliders(slot, def);
    },
    removeBody(slot) {
      native.removeBody(slot);
      shapes.release(shapeAt[slot]);
    },
    addJoint: (id, joint) => native.addJoint(id, joint.a, joint.b, pack(jointFields(joint))),
    removeJoint: (id) => native.removeJoint(id),
    readJointLoad(id) {
      native.readJointLoad(id, load);
      return { force: load[0], torque: load[1] };
    },

    getState(slot) {
      native.readState(slot, state);
      return stateFrom(state);
    },
    setState: (slot, next) => native.setState(slot, pack(stateFields(next))),
    setVelocity: (slot, linear, angular) =>
      native.setVelocity(slot, pack(linear), packSecond(angular)),
    setMaterial(slot, def) {
      native.setMaterial(slot, pack(materialFields(def)));
      setColliders(slot, def);
    },
    applyForce: (slot, force, point) =>
      native.applyForce(slot, pack(force), point && packSecond(point)),
    applyImpulse: (slot, impulse, point) =>
      native.applyImpulse(slot, pack(impulse), point && packSecond(point)),
    applyTorque: (slot, torque) => native.applyTorque(slot, pack(torque)),
    setCanSleep: (slot, canSleep) => native.setCanSleep(slot, canSleep),
    putToSleep: (slot) => native.putToSleep(slot),
    setGravity: (next) => native.setGravity(pack(next)),

    configure(settings) {
      timestep = settings.timestep;
      native.configure(pack(solverFields(settings, world)));
    },
    step() {
      try {
        if (native.step(timestep)) return;
      } catch (cause) {
        throw new EngineError(messageOf(cause), { cause });
      }
      throw new CapacityError(
        'More bodies touch than the engine has room for. Do many of them start in the same place?',
      );
    },
    readImpacts: () => readImpacts((out) => native.readImpacts(out)),
    writePoses: (out) => native.writePoses(out),
    writeStates: (out) => native.writeStates(out),
    watchContactPoints: (on) => native.watchContactPoints(on),
    writeContactPoints: (out) => native.writeContactPoints(out),
    castRay: (origin, path, mask) =>
      native.castRay(pack([...origin, ...path, mask]), hit) ? hitFrom(hit) : undefined,
    createProbe(def) {
      const shape = shapes.acquire(def);
      return {
        overlaps(pose) {
          const found = readOverlaps((out) =>
            native.findOverlaps(shape, pack(frameFields(pose)), out),
          );
          return Array.from({ length: found.length / OVERLAP_FLOATS }, (_, index) => ({
            slot: found[index * OVERLAP_FLOATS],
            part: found[index * OVERLAP_FLOATS + 1],
          }));
        },
        dispose: () => shapes.release(def),
      };
    },

    dispose: () => native.dispose(),
  };
}
