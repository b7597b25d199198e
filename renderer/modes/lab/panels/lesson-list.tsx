import type { JSX } from 'preact';
import { Dialog } from '../../../ui/dialog';
import type { LabController } from '../controller';

export function LessonList({
  lab,
  exerciseIn,
  onClose,
}: {
  lab: LabController;
  /** The lesson in which the open exercise is set. */
  exerciseIn?: string;
  onClose: () => void;
}): JSX.Element {
  return (
    <Dialog title="Lessons" onClose={onClose}>
      <div class="lesson-list" data-menu>
        {Object.entries(lab.briefs.value).map(([id, { title, summary }], i) => (
          <button
            key={id}
            aria-current={id === lab.lesson.value}
            onClick={() => {
              lab.open(id);
              onClose();
            }}
          >
            <span class="number">{i + 1}</span>
            <strong>{title}</strong>
            <span>{id === exerciseIn ? 'The exercise that is open' : summary}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
