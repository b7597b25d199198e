import type { JSX } from 'preact';
import type { Services } from './services';

/** Long work. It fades in late, so that short work shows nothing. */
export function TaskCard({
  services: { shell, physics },
}: {
  services: Services;
}): JSX.Element | null {
  const isSilent = physics.isSilent.value;
  const task = shell.task.value ?? (isSilent ? { label: 'Waiting for the physics' } : undefined);
  if (!task) return null;
  return (
    <div class="task card" role="status">
      <span>{task.label}</span>
      <progress value={task.share} />
      {task.cancel && <button onClick={task.cancel}>Cancel</button>}
      {isSilent && <button onClick={physics.giveUpWaiting}>Restart physics</button>}
    </div>
  );
}
