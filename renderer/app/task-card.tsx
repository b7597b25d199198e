import type { JSX } from 'preact';
import type { Shell } from './shell';

/** Long work. It fades in late, so that short work shows nothing. */
export function TaskCard({ shell }: { shell: Shell }): JSX.Element | null {
  const task = shell.task.value;
  if (!task) return null;
  return (
    <div class="task card" role="status">
      <span>{task.label}</span>
      <progress value={task.share} />
      {task.cancel && <button onClick={task.cancel}>Cancel</button>}
    </div>
  );
}
