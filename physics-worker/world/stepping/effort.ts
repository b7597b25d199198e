// Shares out a tick's work among a scene's demands.
import { type Accuracy, MAX_SUBSTEPS } from '../../../core/physics/defs';
import type { Engine } from '../backend';
import type { Demand } from './demand';
import type { Survey } from './survey';

/** A scene of more dynamic bodies than this gets what it needs, but little that it would like. */
const CROWD = 800;
/** So does one with more rubble than this, which nobody expects to lie exactly. */
const CROWD_OF_DEBRIS = 200;

export const isRubble = ({ inventory }: Survey): boolean =>
  inventory.census.debrisCount > CROWD_OF_DEBRIS;

export const isCrowd = (survey: Survey): boolean =>
  survey.inventory.census.dynamics.length > CROWD || isRubble(survey);

/** How many times the work each accuracy allows, and how much less error it aims for. */
export const EFFORT: Record<Accuracy, number> = { realtime: 1, auto: 1, fine: 4 };

/**
 * Work is counted in steps of one body in a tick. A wish looks better if it is met, and gets what
 * runs in real time; a need comes out wrong if it is not. In more substeps than these, 32-bit
 * positions round slow motion away, so only impacts get more: they are brief.
 */
const ALLOWANCES = {
  wish: { work: 1600, substeps: 32 },
  need: { work: 40_000, substeps: 96 },
  impact: { work: 40_000, substeps: MAX_SUBSTEPS },
};
export type Urgency = keyof typeof ALLOWANCES;

/** Few rungs, so that the step seldom changes: each change shifts a falling body's energy. */
const LADDER = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, MAX_SUBSTEPS];

/** The lowest rung that meets `wanted`, or failing that the highest within `most`. */
function rung(wanted: number, most: number): number {
  const within = LADDER.filter((value) => value <= Math.max(1, most));
  return within.find((value) => value >= 0.95 * wanted) ?? Math.max(...within);
}

export class Budget {
  readonly #effort: number;
  /** How many plain steps of the scene each urgency may take. */
  readonly #steps: (urgency: Urgency) => number;

  constructor(survey: Survey, { stepCost }: Engine) {
    const { inventory, awakeCount, world } = survey;
    const bodies = inventory.census.dynamics.length;
    // A sleeping body costs little, but not nothing.
    const work = Math.max(1, awakeCount + (bodies - awakeCount) / 8 + inventory.joints.size / 4);
    // A heap of pieces has several times the contacts of as many boxes.
    const ofDebris = inventory.census.debrisCount;
    // A crowd's wishes do not grow as it falls asleep.
    const workOfWish =
      stepCost * (ofDebris + (isCrowd(survey) ? Math.max(work, bodies / 2) : work));
    this.#effort = EFFORT[world.accuracy];
    this.#steps = (urgency) =>
      (this.#effort * ALLOWANCES[urgency].work) / (urgency === 'wish' ? workOfWish : work);
  }

  /** Whether a wish can get more than one step. */
  get grantsWishes(): boolean {
    return this.#steps('wish') >= 2;
  }

  /** Errors fall with the square of the step. */
  substeps({ substeps }: Demand, urgency: Urgency): number {
    const most = Math.min(this.#steps(urgency), this.#effort * ALLOWANCES[urgency].substeps);
    return rung(substeps * Math.sqrt(this.#effort), most);
  }

  /** What is left of `substeps` that were granted when the scene was cheaper. */
  stillAffordable(substeps: number, urgency: Urgency): number {
    return rung(substeps, this.#steps(urgency));
  }

  /** Iterations are about half of a plain step's work. */
  iterationFactor({ iterationFactor = 1 }: Demand, urgency: Urgency, substeps: number): number {
    const most = (2 * this.#steps(urgency)) / substeps - 1;
    return rung(iterationFactor * Math.sqrt(this.#effort), most);
  }
}
