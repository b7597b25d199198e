// Between a scene as it is saved, and a moment.
import { STATE_FLOATS } from '../../../core/physics/records';
import { toLocalJoint, toWorldJoint } from '../../../core/physics/joint-frames';
import type { Pose } from '../../../core/math/vectors';
import type { JointSettings } from '../../../core/contracts/sandbox/commands';
import type { SceneData } from '../../../core/document/schema';
import { type Layout, type Moment, type Piece, piecesIn, type Tie } from './moment';

/** The moment in which the scene's own pieces are where they start. */
function startOf({ layout, pieces }: Pick<Moment, 'layout' | 'pieces'>, nextKey: number): Moment {
  const own = piecesIn({ pieces })
    .filter(({ role }) => role === 'scene')
    .sort((a, b) => a.key - b.key);
  const states = new Float32Array(own.length * STATE_FLOATS);
  own.forEach(({ def }, slot) => {
    states.set(
      [...def.position, ...def.rotation, ...def.velocity, ...def.angularVelocity],
      slot * STATE_FLOATS,
    );
  });
  return { layout, counters: { nextKey, drops: 0, due: 0 }, pieces: own, states };
}

export function momentFrom(scene: SceneData): Moment {
  const { gravity, accuracy, substeps, engineSettings, terrain, rain, bodies, joints } = scene;
  const pieces = bodies.map((def, key): Piece => ({ key, def, role: 'scene', age: 0 }));
  const keys = new Map(bodies.map(({ name }, key) => [name, key]));
  const ties = joints.map(({ a: nameA, b: nameB, ...settings }, i): Tie => {
    const a = keys.get(nameA) ?? 0;
    const b = nameB === undefined ? undefined : keys.get(nameB);
    return {
      key: bodies.length + i,
      a,
      b,
      local: toLocalJoint(settings, bodies[a], b === undefined ? b : bodies[b]),
    };
  });
  const layout: Layout = {
    gravity,
    accuracy,
    substeps,
    engineSettings,
    terrain,
    rain,
    ties,
    revision: 0,
    isBuiltOn: false,
  };
  return startOf({ layout, pieces }, bodies.length + joints.length);
}

/** A tie as it stands when its bodies have the poses that `poseOf` gives. */
export function settingsOf({ a, b, local }: Tie, poseOf: (key: number) => Pose): JointSettings {
  return toWorldJoint(local, poseOf(a), b === undefined ? b : poseOf(b));
}

/** `original` has what no edit changes, such as the time step. */
export function sceneFrom(
  moment: Pick<Moment, 'layout' | 'pieces'>,
  original: SceneData,
): SceneData {
  const own = piecesIn(startOf(moment, 0));
  const defs = new Map(own.map(({ key, def }) => [key, def]));
  const defOf = (key: number): Piece['def'] => defs.get(key) as Piece['def'];
  const { gravity, accuracy, substeps, engineSettings, terrain, rain, ties } = moment.layout;
  const joints = ties.map((tie) => ({
    ...settingsOf(tie, defOf),
    a: defOf(tie.a).name,
    b: tie.b === undefined ? undefined : defOf(tie.b).name,
  }));
  return {
    ...original,
    gravity,
    accuracy,
    substeps,
    engineSettings,
    terrain,
    rain,
    bodies: [...defs.values()],
    joints,
  };
}
