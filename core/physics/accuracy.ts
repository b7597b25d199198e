// What the page needs to know of how a world is stepped.
export { type Accuracy, type AccuracySettings, MAX_SUBSTEPS } from './defs';
export type { StepPlan } from './step-plan';
