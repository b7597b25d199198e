import type { Answers, Exercise } from '../../../../core/formats/lesson/lesson-file';
import type { DocumentKind } from '../../../editor/editor';

/** What the editor holds while no exercise is open. */
export const NO_EXERCISE: Exercise = {
  lesson: '',
  title: '',
  question: '',
  settings: {},
  locked: [],
  hidden: [],
  explains: true,
};

export const NO_ANSWERS: Answers = { name: '', text: '', attempts: [] };

/** An edit and a change are both just the fields that are new. */
export const EXERCISE_KIND: DocumentKind<Exercise, Partial<Exercise>, Partial<Exercise>, never> = {
  applyEdit(exercise, change) {
    const fields = Object.keys(change) as (keyof Exercise)[];
    const inverse = Object.fromEntries(fields.map((field) => [field, exercise[field]]));
    return { document: { ...exercise, ...change }, change, inverse, added: [] };
  },
  applyChange: (exercise, change) => ({ ...exercise, ...change }),
  compose: (first, second) => ({ ...first, ...second }),
  isEmpty: (change) => Object.keys(change).length === 0,
  has: () => false,
};
