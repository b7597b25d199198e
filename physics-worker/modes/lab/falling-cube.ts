import { type BodyState, MAX_FRICTION } from '../../../core/physics/defs';
import { type BodyId, slotOf } from '../../../core/physics/ids';
import { rotate, rotationAbout, type Vec3 } from '../../../core/math/vectors';
import type { Control } from '../../../core/contracts/lab';
import { type Energy, energyMeter } from '../../simulation/energy';
import type { DataGauge } from '../../simulation/probe';
import type { Apparatus } from './apparatus';
import { energyData, motionData } from './data';
import type { SettingsOf } from './lesson';

export const CUBE_CONTROLS = {
  mass: {
    type: 'slider',
    label: 'Mass',
    unit: 'kg',
    value: 100,
    range: [20, 1000],
    decimals: 0,
    curve: 2,
  },
  height: { type: 'slider', label: 'Height', unit: 'm', value: 7, range: [1, 8], decimals: 1 },
  tilt: { type: 'slider', label: 'Tilt', unit: '°', value: 30, range: [0, 90], decimals: 0 },
} as const satisfies Record<string, Control>;

const HALF_EDGES: Vec3[] = [
  [0.5, 0, 0],
  [0, 0.5, 0],
  [0, 0, 0.5],
];

export interface FallingCube {
  body: BodyId;
  slot: number;
  state: () => BodyState;
  energy: () => Energy;
  /** How far its lowest corner is above the ground, in m. */
  clearance: () => number;
  data: DataGauge[];
}

/** A cube of 1 m above a plane, both in the real engine. By default they grip. */
export function addFallingCube(
  lab: Apparatus<SettingsOf<typeof CUBE_CONTROLS>>,
  friction = MAX_FRICTION,
): FallingCube {
  const { world, settings } = lab;
  world.addBody({ shape: { type: 'plane' }, motion: 'static', friction });
  const body = lab.body(
    {
      shape: { type: 'box', size: [1, 1, 1] },
      density: settings.mass,
      position: [0, settings.height, 0],
      rotation: rotationAbout([1, 0, 2], (settings.tilt * Math.PI) / 180),
      friction,
      impactThreshold: 0,
    },
    { model: 'cube', trail: 'cube' },
  );
  const state = (): BodyState => world.stateOf(body);
  const meter = energyMeter(world.defOf(body));
  const energy = (): Energy => meter(state(), world.def.gravity);
  function clearance(): number {
    const { position, rotation } = state();
    return HALF_EDGES.reduce((y, half) => y - Math.abs(rotate(half, rotation)[1]), position[1]);
  }
  const acceleration = lab.accelerometer(() => state().velocity, world.def.gravity);
  const data = [motionData('', state, acceleration), energyData('', energy)];
  return { body, slot: slotOf(body), state, energy, clearance, data };
}
