import { useComputed } from '@preact/signals';
import type { LabReport } from '../../../../core/contracts/lab';
import type { LabController } from '../controller';

/** A part of the report. It is compared as text, so nothing is drawn again while it stays the same. */
export function useReported<Part extends keyof LabReport>(
  lab: LabController,
  part: Part,
): LabReport[Part] | undefined {
  const text = useComputed(() => JSON.stringify({ value: lab.report.value?.[part] })).value;
  return (JSON.parse(text) as { value?: LabReport[Part] }).value;
}
