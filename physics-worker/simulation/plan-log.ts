import type { Accuracy } from '../../core/physics/defs';
import type { StepPlan } from '../../core/physics/step-plan';

/** How a whole run was stepped. */
export interface PlanSummary {
  accuracy: Accuracy;
  /** The most substeps in any tick, and what called for them. */
  substeps: number;
  reasons: readonly string[];
  /** Each once, in the order of their first appearance. */
  warnings: readonly string[];
}

/** Sums up the plans of a run's ticks. */
export class PlanLog {
  #last: StepPlan;
  #hardest: StepPlan;
  readonly #warnings: Set<string>;

  constructor(first: StepPlan) {
    this.#last = this.#hardest = first;
    this.#warnings = new Set(first.warnings);
  }

  note(plan: StepPlan): void {
    if (plan === this.#last) return;
    this.#last = plan;
    const { substeps, reasons } = this.#hardest;
    // A finer tolerance or more iterations have their reasons too, at the same substeps.
    if (plan.substeps > substeps || (plan.substeps === substeps && reasons.length === 0))
      this.#hardest = plan;
    for (const warning of plan.warnings) this.#warnings.add(warning);
  }

  summary(): PlanSummary {
    const { substeps, reasons } = this.#hardest;
    return { accuracy: this.#last.accuracy, substeps, reasons, warnings: [...this.#warnings] };
  }
}
