// What bodies call for when they meet: by the loads that they carry and the speeds that they close at.
import { length, subtract } from '../../../core/math/vectors';
import { safeTravel } from './body-demands';
import {
  type Demand,
  Greatest,
  iterationsForRatio,
  type Need,
  responseRate,
  roughly,
} from './demand';
import type { Pair, Swept } from './neighbours';
import type { Survey } from './survey';
import type { Traits } from './traits';

/** Steps for each unit of the response rate of a body under a load. */
const STEPS_FOR_LOAD = 24;
/** Beyond this many times a body's own weight, iterations help and shorter steps do not. */
const MOST_LOAD = 50;
/** An engine's usual iterations carry a body this many times as heavy as the one below it. */
export const EASY_MASS_RATIO = 10;
/** They keep a stack of this many from swaying. It takes the square of the height. */
const EASY_STACK = 6;

export interface ContactDemands {
  /** A heavy body on a light one. */
  weight: Need;
  /** The weight of a whole stack on its lowest bodies. */
  stack: Demand;
  /** For the tick or two in which fast bodies meet. */
  impact: Need;
  /** The closing speed of each pair in m/s, with how far it may travel in a step. */
  closing: { speed: number; safeTravel: number }[];
  /** For each dynamic body that is near another, how many lie below it. */
  levels: Map<Traits, number>;
}

/** For each body that others can bear, those others. The highest body comes first. */
function supportsOf(pairs: readonly Pair[]): [Swept, Swept[]][] {
  const supports = new Map<Swept, Swept[]>();
  for (const [a, b] of pairs) {
    const [upper, lower] = a.bottom > b.bottom ? [a, b] : [b, a];
    const isAbove = upper.bottom > lower.highestBottom + lower.body.thickness / 4;
    if (!isAbove || upper.body.mass === 0 || lower.body.mass === 0) continue;
    if (!supports.get(upper)?.push(lower)) supports.set(upper, [lower]);
  }
  return [...supports].sort(([a], [b]) => b.bottom - a.bottom);
}

/** Passes each body's weight down to those below it, in shares by their masses. */
function loads(survey: Survey, pairs: readonly Pair[]): Omit<ContactDemands, 'impact' | 'closing'> {
  const supports = supportsOf(pairs);
  const [weight, stack] = [new Greatest(), new Greatest()];
  const carried = new Map<Swept, number>();
  const substepsFor = (load: number, { body }: Swept): number =>
    STEPS_FOR_LOAD *
    survey.world.timestep *
    responseRate(survey.g, Math.min(load, MOST_LOAD), body.thickness);
  let [awakeRatio, neededRatio] = [1, 1];
  for (const [upper, below] of supports) {
    const massBelow = below.reduce((sum, { body }) => sum + body.mass, 0);
    const ratio = upper.body.mass / massBelow;
    const share = (upper.body.mass + (carried.get(upper) ?? 0)) / massBelow;
    if (survey.isAwake(upper.body.slot)) awakeRatio = Math.max(awakeRatio, ratio);
    const isNeed = below.some(({ body }) => !body.def.isDebris);
    if (isNeed && survey.isAwake(upper.body.slot)) neededRatio = Math.max(neededRatio, ratio);
    for (const lower of below) {
      const load = (carried.get(lower) ?? 0) + share * lower.body.mass;
      carried.set(lower, load);
      stack.offer(substepsFor(load / lower.body.mass, lower), load / lower.body.mass);
      if (isNeed && ratio > EASY_MASS_RATIO) weight.offer(substepsFor(ratio, lower), ratio);
    }
  }

  const levels = new Map<Traits, number>();
  for (const [a, b] of pairs) {
    if (a.body.mass > 0 && b.body.mass > 0) levels.set(a.body, 0).set(b.body, 0);
  }
  let height = 1;
  for (const [{ body }, below] of supports.reverse()) {
    const level = 1 + Math.max(...below.map((lower) => levels.get(lower.body) ?? 0));
    levels.set(body, level);
    if (survey.isAwake(body.slot)) height = Math.max(height, level + 1);
  }
  return {
    levels,
    weight: {
      substeps: weight.substeps,
      iterationFactor: neededRatio > EASY_MASS_RATIO ? iterationsForRatio(neededRatio) : 1,
      reason: `A body on one ${roughly(weight.figure)} times lighter`,
      risk: 'heavy bodies may crush light ones',
    },
    stack: {
      substeps: stack.substeps,
      iterationFactor: Math.max((height / EASY_STACK) ** 2, iterationsForRatio(awakeRatio)),
      reason: `A stack ${roughly(stack.figure + 1)} times the weight of its base`,
    },
  };
}

export function contactDemands(survey: Survey, pairs: readonly Pair[]): ContactDemands {
  let rate = 0;
  const closing = pairs.map(([a, b]) => {
    const relative = subtract(survey.velocity(a.body.slot), survey.velocity(b.body.slot));
    const speed = length(relative) + Math.max(a.tipSpeed, b.tipSpeed);
    const travel = safeTravel(a.body) + safeTravel(b.body);
    rate = Math.max(rate, speed / travel);
    return { speed, safeTravel: travel };
  });
  return {
    ...loads(survey, pairs),
    impact: {
      substeps: rate * survey.world.timestep,
      reason: 'Fast bodies about to meet',
      risk: 'fast bodies may pass through each other',
    },
    closing,
  };
}
