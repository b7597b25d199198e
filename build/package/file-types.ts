import { LESSON_EXTENSION } from '../../core/formats/lesson/lesson-file';
import { LEVELS_EXTENSION } from '../../core/formats/levels/level-file';
import { REPLAY_EXTENSION, SCENE_EXTENSION } from '../../main/documents/extensions';

/** The files that the system opens with Tumble. */
export const FILE_TYPES = [
  { ext: SCENE_EXTENSION, name: 'Tumble scene', mimeType: 'application/x-tumble' },
  { ext: REPLAY_EXTENSION, name: 'Tumble replay', mimeType: 'application/x-tumble-replay' },
  { ext: LEVELS_EXTENSION, name: 'Tumble level set', mimeType: 'application/x-tumble-levels' },
  { ext: LESSON_EXTENSION, name: 'Tumble lesson', mimeType: 'application/x-tumble-lesson' },
];
