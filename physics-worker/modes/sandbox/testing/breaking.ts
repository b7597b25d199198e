import { checkScene } from '../../../../core/document/check-scene';
import { add, scale } from '../../../../core/math/vectors';
import { bodiesIn } from '../snapshot';
import { openSandbox } from './rig';

export const sceneOf = (fields) =>
  checkScene({ format: 'tumble-scene', version: 2, terrain: { type: 'plane' }, ...fields }).scene;

export function open(engine, fields) {
  const rig = openSandbox(engine, { scene: sceneOf(fields) });
  const masses = () =>
    bodiesIn(rig.timeline.sync).map(({ id }) => {
      const { sync } = rig.timeline;
      return { mass: sync.world.massOf(sync.handleOf(id)), ...sync.stateOf(id) };
    });
  return {
    ...rig,
    breaks: () => rig.timeline.sync.breaks.toArray(),
    clusters: () => rig.timeline.sync.clusters.all.map(({ members }) => members.length),
    masses,
    mass: () => masses().reduce((sum, { mass }) => sum + mass, 0),
    momentum: () =>
      masses().reduce((sum, { mass, velocity }) => add(sum, scale(velocity, mass)), [0, 0, 0]),
    positions: () => masses().map(({ position }) => position),
  };
}

export const cube = (side = 1) => ({ type: 'box', size: [side, side, side] });

/** A cube that lands at `speed` within a few ticks. */
export function falling(speed, { side = 1, ...fields } = {}) {
  const drop = 0.1;
  return {
    name: 'cube',
    shape: cube(side),
    position: [0, side / 2 + drop, 0],
    velocity: [0, -Math.sqrt(speed ** 2 - 2 * 9.81 * drop), 0],
    fracture: { pieces: 12, strength: 5 },
    ...fields,
  };
}

/** Of 0.5 × 0.25 × 0.25 m each, course by course. */
export const wall = (columns, courses, glue = { ground: true }) =>
  Array.from({ length: columns * courses }, (_, i) => {
    const course = Math.floor(i / columns);
    const x = ((i % columns) - columns / 2 + (course % 2) / 2) / 2;
    return {
      shape: { type: 'box', size: [0.5, 0.25, 0.25] },
      position: [x, (course + 0.5) / 4, 0],
      glue,
    };
  });

export const ball = (position, velocity, mass, radius = 0.3) => ({
  name: 'ball',
  shape: { type: 'sphere', radius },
  ...{ position, velocity, mass },
});
