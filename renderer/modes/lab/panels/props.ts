import type { Brief } from '../../../../core/contracts/lab';
import type { LabController } from '../controller';
import type { ExerciseEditor } from '../exercise/exercise-editor';

export interface PanelProps {
  lab: LabController;
  brief: Brief;
  exercise: ExerciseEditor;
}
