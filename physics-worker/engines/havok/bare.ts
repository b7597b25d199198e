// The pile on Havok alone, as a Babylon.js game would run it: its defaults, and nothing read back.
import type { HP_BodyId, HP_ShapeId, MotionType } from '@babylonjs/havok';
import type { MeshShape } from '../../../core/geometry/shape';
import type { Pose, Vec3 } from '../../../core/math/vectors';
import { AT_REST } from '../../../core/physics/defs';
import { made, toTransform, toVector } from './api';
import { createShape } from './geometry';
import { loadHavok } from './runtime';

export interface BarePile {
  ground: MeshShape;
  /** Cubes of 1 m, which never sleep. */
  boxes: readonly Pose[];
  friction: number;
  gravity: Vec3;
  timestep: number;
}

/** Gives the mean time of a step in ms. */
export type BareTimer = (pile: BarePile, steps: number, onStep: (step: number) => void) => number;

/** `now` is a clock in ms. */
export async function loadBareHavok(folder: string, now: () => number): Promise<BareTimer> {
  const havok = await loadHavok(folder);
  const { MaterialCombine, MotionType, ActivationControl } = havok;
  return ({ ground, boxes, friction, gravity, timestep }, steps, onStep) => {
    const world = made(havok, havok.HP_World_Create(), 'a world');
    havok.HP_World_SetGravity(world, toVector(gravity));
    const [mesh, cube] = [ground, { type: 'box', size: [1, 1, 1] } as const].map((def) => {
      const shape = createShape(havok, def);
      const { GEOMETRIC_MEAN, MULTIPLY } = MaterialCombine;
      havok.HP_Shape_SetMaterial(shape, [friction, friction, 0, GEOMETRIC_MEAN, MULTIPLY]);
      return shape;
    });
    const add = (shape: HP_ShapeId, motion: MotionType, pose: Pose): HP_BodyId => {
      const body = made(havok, havok.HP_Body_Create(), 'a body');
      havok.HP_Body_SetShape(body, shape);
      havok.HP_Body_SetMotionType(body, motion);
      havok.HP_Body_SetQTransform(body, toTransform(pose));
      havok.HP_World_AddBody(world, body, false);
      return body;
    };
    const floor = add(mesh, MotionType.STATIC, AT_REST);
    const [, mass] = havok.HP_Shape_BuildMassProperties(cube);
    const bodies = boxes.map((pose) => add(cube, MotionType.DYNAMIC, pose));
    for (const body of bodies) {
      havok.HP_Body_SetMassProperties(body, mass);
      havok.HP_Body_SetActivationControl(body, ActivationControl.ALWAYS_ACTIVE);
    }

    let ms = 0;
    for (let step = 1; step <= steps; step++) {
      const start = now();
      havok.HP_World_Step(world, timestep);
      ms += now() - start;
      onStep(step);
    }

    for (const body of [floor, ...bodies]) {
      havok.HP_World_RemoveBody(world, body);
      havok.HP_Body_Release(body);
    }
    for (const shape of [mesh, cube]) havok.HP_Shape_Release(shape);
    havok.HP_World_Release(world);
    return ms / steps;
  };
}
