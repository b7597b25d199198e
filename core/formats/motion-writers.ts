// Motion as a file. docs/export.md describes both formats.
import { CsvWriter } from './csv/csv-writer';
import { GlbWriter } from './gltf/export/glb-writer';
import type { MotionFormat, MotionSetting, MotionWriter } from './motion/motion';

export type { MotionBody, MotionFormat, MotionSetting, MotionWriter } from './motion/motion';

export function createMotionWriter(format: MotionFormat, setting: MotionSetting): MotionWriter {
  return format === 'glb' ? new GlbWriter(setting) : new CsvWriter(setting);
}
