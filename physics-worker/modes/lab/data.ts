// The columns that every lesson exports, after those of its plots.
import { dot, type Vec3 } from '../../../core/math/vectors';
import type { DataColumn } from '../../../core/contracts/instruments';
import type { Control, Setting, Settings } from '../../../core/contracts/lab';
import type { Energy } from '../../simulation/energy';
import type { DataGauge } from '../../simulation/probe';
import type { Motion, Particle } from './particle';

const MOTION_UNITS = { '': 'm', v: 'm/s', a: 'm/s²' };

const named = (owner: string, quantity: string): string => `${owner} ${quantity}`.trim();

/** `owner` is empty where there is only one body. */
export function motionData(
  owner: string,
  motion: () => Motion | undefined,
  acceleration: () => Vec3,
): DataGauge {
  return {
    columns: Object.entries(MOTION_UNITS).flatMap(([symbol, unit]) =>
      ['x', 'y', 'z'].map((axis) => ({ name: named(owner, symbol + axis), unit })),
    ),
    read() {
      const now = motion();
      return now && [...now.position, ...now.velocity, ...acceleration()];
    },
  };
}

export function energyData(owner: string, energy: () => Energy | undefined): DataGauge {
  return {
    columns: ['kinetic', 'potential', 'total'].map((kind) => ({
      name: named(owner, `${kind} energy`),
      unit: 'J',
    })),
    read() {
      const now = energy();
      return now && [now.kinetic, now.potential, now.kinetic + now.potential];
    },
  };
}

export const kineticEnergy = (mass: number, { velocity }: Motion): number =>
  (mass * dot(velocity, velocity)) / 2;

/** For a lone particle on which no gravity acts. */
export function particleData(particle: Particle, acceleration: () => Vec3): DataGauge[] {
  return [
    motionData('', () => particle, acceleration),
    energyData('', () => ({ kinetic: kineticEnergy(particle.mass, particle), potential: 0 })),
  ];
}

/** A control as numbers. What is on or chosen is 1, and what is not is 0. */
function partsOf(control: Control): (DataColumn & { read: (setting: Setting) => number })[] {
  switch (control.type) {
    case 'slider':
      return [{ name: '', unit: control.unit, read: Number }];
    case 'switch':
      return [{ name: '', read: Number }];
    case 'choice':
    case 'picks':
      return Object.keys(control.options).map((id) => ({
        name: id,
        read: (chosen) => Number([chosen].flat().includes(id)),
      }));
    case 'point':
      return [
        { name: 'x', unit: 'm', read: (point) => (point as Vec3)[0] },
        { name: 'z', unit: 'm', read: (point) => (point as Vec3)[2] },
      ];
  }
}

/** In every row, because a live control can change in mid-run. */
export function settingsData(
  controls: Readonly<Record<string, Control>>,
  settings: () => Settings,
): DataGauge[] {
  return Object.entries(controls).map(([control, def]) => {
    const parts = partsOf(def);
    return {
      columns: parts.map(({ name, unit }) => ({
        name: named(`setting ${control}`, name),
        unit,
        control,
      })),
      read: () => parts.map(({ read }) => read(settings()[control])),
    };
  });
}
