// Engines have small lengths built in, which a die is not large against. So they are handed the same
// scene in smaller units. A power of two converts without rounding; masses and times stay as they are.
import type { BodyDef, BodyState } from '../../../core/physics/defs';
import type { ShapeDef } from '../../../core/geometry/shape';
import { type Backend, IMPACT_FLOATS, type Engine, CONTACT_POINT_FLOATS } from '../backend';
import { POSE_FLOATS, STATE_FLOATS } from '../../../core/physics/records';
import { scale, scalePose, type Vec3 } from '../../../core/math/vectors';
import { scaleShape } from '../../../core/geometry/scale-shape';
import { scaleJoint } from './scale-joint';

const UNITS_PER_METRE = [1, 8, 64];

/** The largest units in which a body `thinnest` m thin is large enough for the engine. */
export function unitsFor({ smallestBody = 0 }: Engine, thinnest: number): number {
  const enough = UNITS_PER_METRE.find((units) => units * thinnest >= smallestBody);
  return enough ?? Math.max(...UNITS_PER_METRE);
}

/** Engines share what they build from a shape for as long as its def lives, so these live as long. */
const scaledShapes = new WeakMap<ShapeDef, Partial<Record<number, ShapeDef>>>();

function scaledShape(shape: ShapeDef, by: number): ShapeDef {
  const known = scaledShapes.get(shape) ?? {};
  scaledShapes.set(shape, known);
  return (known[by] ??= scaleShape(shape, by));
}

const scaleState = (state: BodyState, by: number): BodyState => ({
  ...scalePose(state, by),
  velocity: scale(state.velocity, by),
  angularVelocity: state.angularVelocity,
});

const scaleBody = (def: BodyDef, by: number): BodyDef => ({
  ...def,
  ...scaleState(def, by),
  shape: scaledShape(def.shape, by),
  density: def.density / by ** 3,
  centreOfMass: def.centreOfMass && scale(def.centreOfMass, by),
  inertia: def.inertia && scale(def.inertia, by * by),
  impactThreshold: def.impactThreshold * by,
});

function scaleFields(records: Float32Array, stride: number, fields: number[], by: number): void {
  for (let at = 0; at + stride <= records.length; at += stride) {
    for (const field of fields) records[at + field] *= by;
  }
}

/** A backend that takes and gives metres, over one that has `by` units to the metre. */
export function rescaled(inner: Backend, by: number): Backend {
  const inward = (vector: Vec3): Vec3 => scale(vector, by);
  const addGeneralJoint = inner.addGeneralJoint?.bind(inner);
  const readJointLoad = inner.readJointLoad?.bind(inner);
  const isUsed: boolean[] = [];
  return {
    addBody(slot, def) {
      inner.addBody(slot, scaleBody(def, by));
      isUsed[slot] = true;
    },
    removeBody(slot) {
      inner.removeBody(slot);
      isUsed[slot] = false;
    },
    addJoint: (id, joint) => inner.addJoint(id, scaleJoint(joint, by)),
    addGeneralJoint: addGeneralJoint && ((id, joint) => addGeneralJoint(id, scaleJoint(joint, by))),
    removeJoint: (id) => inner.removeJoint(id),
    readJointLoad:
      readJointLoad &&
      ((id) => {
        const { force, torque } = readJointLoad(id);
        return { force: force / by, torque: torque / (by * by) };
      }),

    getState: (slot) => scaleState(inner.getState(slot), 1 / by),
    setState: (slot, state) => inner.setState(slot, scaleState(state, by)),
    setVelocity: (slot, linear, angular) => inner.setVelocity(slot, inward(linear), angular),
    setMaterial: (slot, def) => inner.setMaterial(slot, scaleBody(def, by)),
    applyForce: (slot, force, at) => inner.applyForce(slot, inward(force), at && inward(at)),
    applyImpulse: (slot, push, at) => inner.applyImpulse(slot, inward(push), at && inward(at)),
    applyTorque: (slot, torque) => inner.applyTorque(slot, scale(torque, by * by)),
    setCanSleep: (slot, canSleep) => inner.setCanSleep(slot, canSleep),
    putToSleep: (slot) => inner.putToSleep(slot),
    setGravity: (gravity) => inner.setGravity(inward(gravity)),
    setEngineSettings: inner.setEngineSettings?.bind(inner),

    configure: ({ tolerance, lookahead, ...settings }) =>
      inner.configure({
        ...settings,
        tolerance: tolerance && tolerance * by,
        lookahead: lookahead && lookahead * by,
      }),
    isAtRest: inner.isAtRest?.bind(inner),
    beforeStep: inner.beforeStep?.bind(inner),
    step: () => inner.step(),
    afterStep: inner.afterStep?.bind(inner),
    readImpacts() {
      const records = inner.readImpacts().slice();
      scaleFields(records, IMPACT_FLOATS, [2, 3, 4, 8, 9], 1 / by);
      return records;
    },
    writePoses(out) {
      const awake = inner.writePoses(out);
      // The record of an empty slot is left as it was.
      for (let slot = 0; slot < Math.min(isUsed.length, out.length / POSE_FLOATS); slot++) {
        if (isUsed[slot]) for (let axis = 0; axis < 3; axis++) out[slot * POSE_FLOATS + axis] /= by;
      }
      return awake;
    },
    writeStates(out) {
      inner.writeStates(out);
      scaleFields(out, STATE_FLOATS, [0, 1, 2, 7, 8, 9], 1 / by);
    },
    watchContactPoints: inner.watchContactPoints?.bind(inner),
    writeContactPoints(out) {
      const count = inner.writeContactPoints(out);
      scaleFields(
        out.subarray(0, count * CONTACT_POINT_FLOATS),
        CONTACT_POINT_FLOATS,
        [0, 1, 2],
        1 / by,
      );
      return count;
    },
    castRay: (origin, path, mask) => inner.castRay(inward(origin), inward(path), mask),
    createProbe(shape) {
      const probe = inner.createProbe(scaleShape(shape, by));
      return {
        overlaps: (pose) => probe.overlaps(scalePose(pose, by)),
        dispose: () => probe.dispose(),
      };
    },

    dispose: () => inner.dispose(),
  };
}
