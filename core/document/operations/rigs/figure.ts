// A jointed figure like an artist's mannequin, for those who have no character of their own.
import { multiply, NO_ROTATION, type Vec3 } from '../../../math/vectors';
import type { SceneDocument } from '../../document';
import { Namer } from '../../names';
import { RAGDOLL_DEFAULTS } from '../../rig-schema';
import type { LimbPlan } from './limb-plan';
import { ragdollParts } from './ragdoll-parts';
import type { RigEdit } from './rig-edit';

/** In m, as the tables have it. */
export const FIGURE_HEIGHT = 1.8;
const WOOD = { color: '#d9a566', finish: 'wood' } as const;

/** Its name, its parent's, its pivot, the two ends of its shaft, and its radius. */
type Row = [name: string, parent: string, pivot: Vec3, from: Vec3, to: Vec3, radius: number];

const TRUNK: Row[] = [
  ['hips', '', [0, 0.98, 0], [-0.06, 0.98, 0], [0.06, 0.98, 0], 0.105],
  ['waist', 'hips', [0, 1.05, 0], [-0.025, 1.14, 0], [0.025, 1.14, 0], 0.105],
  ['chest', 'waist', [0, 1.21, 0], [-0.05, 1.37, 0], [0.05, 1.37, 0], 0.15],
  ['head', 'chest', [0, 1.52, 0], [0, 1.62, 0.01], [0, 1.7, 0.01], 0.1],
];

const LEFT_SIDE: Row[] = [
  ['upper arm', 'chest', [0.21, 1.45, 0], [0.22, 1.44, 0], [0.3, 1.2, 0], 0.052],
  ['forearm', 'upper arm', [0.31, 1.17, 0], [0.32, 1.14, 0], [0.39, 0.86, 0.04], 0.043],
  ['thigh', 'hips', [0.1, 0.92, 0], [0.1, 0.87, 0], [0.11, 0.56, 0.01], 0.075],
  ['shin', 'thigh', [0.11, 0.51, 0.01], [0.11, 0.46, 0.01], [0.11, 0.13, -0.01], 0.056],
  ['foot', 'shin', [0.11, 0.08, -0.01], [0.11, 0.045, -0.02], [0.12, 0.045, 0.14], 0.045],
];

function sideOf(side: string, mirror: Vec3): Row[] {
  const named = (name: string): string =>
    TRUNK.some(([own]) => own === name) ? name : `${side} ${name}`;
  return LEFT_SIDE.map(([name, parent, pivot, from, to, radius]) => [
    named(name),
    named(parent),
    multiply(pivot, mirror),
    multiply(from, mirror),
    multiply(to, mirror),
    radius,
  ]);
}

const ROWS = [...TRUNK, ...sideOf('left', [1, 1, 1]), ...sideOf('right', [-1, 1, 1])];

const LIMBS = ROWS.map(([name, parent, pivot, from, to, radius]): LimbPlan => ({
  ...{ name, bones: [], pivot, ends: [from, to], radius },
  parent: parent ? ROWS.findIndex(([other]) => other === parent) : undefined,
}));

/** It stands on `position`, `height` m tall. */
export function figureEdit(
  document: SceneDocument,
  position: Vec3,
  height = FIGURE_HEIGHT,
): RigEdit {
  const id = document.nextId;
  const plan = {
    name: new Namer((name) => document.names.has(name)).take('Figure', ''),
    limbs: LIMBS,
    scale: height / FIGURE_HEIGHT,
    pose: { position, rotation: NO_ROTATION },
    settings: { ...RAGDOLL_DEFAULTS, limpAt: 0 },
    look: WOOD,
  };
  return { id, add: ragdollParts(plan, id) };
}
