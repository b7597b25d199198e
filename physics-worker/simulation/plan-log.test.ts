import { expect, test } from 'vitest';
import { PlanLog } from './plan-log';

const plan = (substeps, reasons, warnings) => ({
  accuracy: 'auto',
  iterationFactor: 1,
  substeps,
  reasons,
  warnings,
});

test('a run is summed up by its most substeps, their reasons, and each warning once', () => {
  const log = new PlanLog(plan(1, [], ['far']));
  log.note(plan(8, ['fast'], ['far', 'thin']));
  log.note(plan(2, ['joints'], ['heavy', 'thin']));
  expect(log.summary()).toEqual({
    accuracy: 'auto',
    substeps: 8,
    reasons: ['fast'],
    warnings: ['far', 'thin', 'heavy'],
  });
});
