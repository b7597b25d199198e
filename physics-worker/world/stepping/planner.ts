// Chooses how to take each step, from the scene alone: never from a clock or a count of threads.
import type { Engine } from '../backend';
import type { StepPlan } from '../../../core/physics/step-plan';
import { safeTravel, speed, spin, thinness } from './body-demands';
import { type ContactDemands, contactDemands, EASY_MASS_RATIO } from './contact-demands';
import { type Demand, type Need, roughly } from './demand';
import { Budget, isCrowd, isRubble, type Urgency } from './effort';
import { jointDemands } from './joint-demands';
import { neighbours } from './neighbours';
import { precisionWarnings } from './precision';
import type { Survey } from './survey';
import { lookaheadFor, toleranceFor } from './tolerances';

/** For a scene under gravity that has work to spare. */
const BASE_STEPS_A_SECOND = 240;
/** How long substeps stay after the call for them has passed, in s. */
const HOLD = 2;
/** A need has a margin: it is reported only when it gets less than this share of what it asks. */
const SHORTFALL = 0.5;
export const MANY_FOR_WARNINGS = 100;
const MOST_REASONS = 3;
const NOTHING_HARD = 'Time to spare';

interface Grant {
  demand: Demand;
  urgency: Urgency;
  substeps: number;
}

interface Held extends Grant {
  secondsLeft: number;
}

export interface Proposal extends Pick<ContactDemands, 'levels'> {
  plan: StepPlan;
  lookahead: number | undefined;
  /** What the planner remembers once the step is taken. */
  held: Held;
}

const greatest = (grants: readonly Grant[]): Grant =>
  grants.reduce((most, grant) => (grant.substeps > most.substeps ? grant : most));

/** A crowd of like bodies at modest speeds is spared the search for pairs, and so is rubble. */
function surveyContacts(survey: Survey): ContactDemands {
  const { movers, massRatio } = survey.inventory.census;
  const { accuracy, timestep } = survey.world;
  if (isRubble(survey)) {
    const others = movers.filter(({ def }) => !def.isDebris);
    if (others.every((body) => survey.speed(body.slot) * timestep <= safeTravel(body)))
      return contactDemands(survey, neighbours(survey, others));
  }
  // At one step a tick the pairs give only warnings, which are not worth a search among many.
  const isMany = isCrowd(survey) || (accuracy === 'realtime' && movers.length > MANY_FOR_WARNINGS);
  const isPlain =
    isMany &&
    massRatio <= EASY_MASS_RATIO &&
    movers.every((body) =>
      body.mass > 0
        ? survey.speed(body.slot) * timestep <= safeTravel(body)
        : survey.speed(body.slot) + survey.spin(body.slot) === 0,
    );
  return contactDemands(survey, isPlain ? [] : neighbours(survey));
}

function shortfall({ risk }: Need, { world }: Survey): string {
  if (world.substeps !== undefined) return `With so few substeps, ${risk}.`;
  if (world.accuracy === 'realtime')
    return `At one step a tick, ${risk}. Auto accuracy takes more.`;
  const advice = world.accuracy === 'auto' ? ' Try fine accuracy.' : '';
  return `This scene is beyond ${world.accuracy} accuracy: ${risk}.${advice}`;
}

/** Those of the grants that come near to deciding the substeps or the iterations. */
function reasonsFor(
  grants: readonly Grant[],
  factors: readonly number[],
  survey: Survey,
): string[] {
  const { substeps } = greatest(grants);
  const [least, most] = [Math.min(...factors), Math.max(...factors)];
  const reasons = new Set(
    grants
      .map((grant, index) => ({
        reason: grant.demand.reason,
        share: Math.max((grant.substeps - 1) / substeps, (factors[index] - least) / most),
      }))
      .filter(({ share }) => share > 1 / 3)
      .sort((a, b) => b.share - a.share)
      .map(({ reason }) => reason),
  );
  if (reasons.size > 1) reasons.delete(NOTHING_HARD);
  if (isCrowd(survey))
    reasons.add(`A crowd of about ${roughly(survey.inventory.census.dynamics.length)} bodies`);
  return [...reasons].slice(0, MOST_REASONS);
}

export class Planner {
  #held: Held | undefined;
  #lastSubsteps = 1;

  /** Changes nothing, so that looking at a plan has no effect on a run. */
  propose(survey: Survey, engine: Engine): Proposal {
    const { accuracy, timestep } = survey.world;
    const contacts = surveyContacts(survey);
    const joints = jointDemands(survey, this.#lastSubsteps);
    const needs = [thinness(survey), contacts.weight, joints.load, joints.strain];
    const budget = new Budget(survey, engine);
    const wishes = [joints.limits, joints.springs, joints.landing];
    if (budget.grantsWishes) wishes.push(speed(survey), spin(survey));
    if (!isCrowd(survey)) {
      const substeps = survey.g > 0 ? BASE_STEPS_A_SECOND * timestep : 1;
      wishes.push(contacts.stack, { substeps, reason: NOTHING_HARD });
    }

    const grant = (urgency: Urgency, demands: readonly Demand[]): Grant[] =>
      demands.map((demand) => ({ demand, urgency, substeps: budget.substeps(demand, urgency) }));
    const lasting = [...grant('need', needs), ...grant('wish', wishes)];
    const held = this.#hold(greatest(lasting), budget, timestep);
    const grants = [held, ...lasting, ...grant('impact', [contacts.impact])];

    const isAdaptive = accuracy !== 'realtime';
    const substeps = survey.world.substeps ?? (isAdaptive ? greatest(grants).substeps : 1);
    const factors = grants.map(({ demand, urgency }) =>
      isAdaptive ? budget.iterationFactor(demand, urgency, substeps) : 1,
    );
    const iterationFactor = Math.max(...factors);

    const warnings = [...needs, contacts.impact]
      .filter(
        (need) =>
          SHORTFALL * need.substeps > substeps ||
          SHORTFALL * (need.iterationFactor ?? 1) > iterationFactor,
      )
      .map((need) => shortfall(need, survey));
    if (!engine.isDoublePrecision) warnings.push(...precisionWarnings(survey, timestep / substeps));

    return {
      held,
      levels: contacts.levels,
      lookahead: isAdaptive ? lookaheadFor(survey, contacts, timestep / substeps) : undefined,
      plan: {
        accuracy,
        substeps,
        iterationFactor,
        ...(isAdaptive && { tolerance: toleranceFor(survey) }),
        reasons: isAdaptive ? reasonsFor(grants, factors, survey) : [],
        warnings: [...survey.inventory.needs.noticesFor(engine), ...new Set(warnings)],
      },
    };
  }

  /** Without a proposal, for a step that was not planned. */
  commit(proposal: Proposal | undefined): void {
    this.#held = proposal?.held;
    this.#lastSubsteps = proposal?.plan.substeps ?? 1;
  }

  /** Substeps rise at once, and fall only after a while. */
  #hold(wanted: Grant, budget: Budget, timestep: number): Held {
    const held = this.#held;
    const substeps = held ? budget.stillAffordable(held.substeps, held.urgency) : 0;
    if (!held || held.secondsLeft <= 0 || wanted.substeps >= substeps)
      return { ...wanted, secondsLeft: HOLD };
    const secondsLeft = held.secondsLeft - timestep;
    return { ...held, demand: { substeps, reason: held.demand.reason }, substeps, secondsLeft };
  }
}
