import { signal } from '@preact/signals';

/** What the gizmo and the Place tool snap to. */
export class Snapping {
  /** To the grid, angles and tenths of a size. */
  readonly isOn = signal(false);
  /** In m. */
  readonly grid = signal(0.1);
  /** In degrees. */
  readonly angle = signal(15);
  /** Whether what is moved rests on whatever is below it. */
  readonly toSurfaces = signal(false);
}
