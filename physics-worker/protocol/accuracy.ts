// What the page needs to know of how a world is stepped.
export { type Accuracy, type AccuracySettings, MAX_SUBSTEPS } from '../engine/defs';
export type { StepPlan } from '../engine/step-plan';
