import { ClipboardPen, Eye, FileDown, X } from 'lucide-preact';
import type { Action, ActionGroup } from '../../../actions/action';
import { STANDARD } from '../../../editor/standard-actions';
import type { ExerciseEditor } from './exercise-editor';

export function exerciseActions(exercise: ExerciseEditor, applies: () => boolean): ActionGroup {
  const { history } = exercise.editor;
  const isShown = (): boolean => exercise.shown.value !== undefined;
  const isPreparing = (): boolean => isShown() && exercise.role.value === 'preparing';
  const actions: Action[] = [
    {
      id: 'prepare-exercise',
      label: 'Prepare an exercise',
      icon: ClipboardPen,
      keys: ['Mod+Shift+E'],
      menu: 'file/open',
      menuLabel: 'Prepare an E&xercise',
      isEnabled: () => !isPreparing(),
      run: exercise.prepare,
    },
    {
      id: 'preview-exercise',
      label: 'See it as a student',
      icon: Eye,
      isEnabled: isPreparing,
      run: exercise.preview,
    },
    {
      id: 'close-exercise',
      label: 'Close the exercise',
      icon: X,
      isEnabled: () => exercise.lesson.value !== undefined,
      run: exercise.close,
    },
    {
      ...STANDARD.save,
      isEnabled: isShown,
      run: () => exercise.save(),
    },
    {
      ...STANDARD.saveAs,
      isEnabled: isShown,
      run: () => exercise.save(true),
    },
    {
      id: 'export-answers',
      label: 'Export the answers',
      icon: FileDown,
      menu: 'file/save',
      menuLabel: 'Export Ans&wers…',
      isEnabled: () => isShown() && !isPreparing(),
      run: exercise.exportAnswers,
    },
    {
      ...STANDARD.undo,
      isEnabled: () => isPreparing() && history.undoLabel.value !== undefined,
      run: () => exercise.travel('undo'),
    },
    {
      ...STANDARD.redo,
      isEnabled: () => isPreparing() && history.redoLabel.value !== undefined,
      run: () => exercise.travel('redo'),
    },
  ];
  return { title: 'Exercise', applies, actions };
}
