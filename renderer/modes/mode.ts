import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';

/** A mode's presentation. Its rules are in the worker, and its actions in the registry. */
export interface Mode {
  icon: LucideIcon;
  /** A sentence for the home screen. */
  summary: string;
  /** Takes over the view and the worker, until `signal` is aborted. A backdrop takes no input. */
  enter(role: 'screen' | 'backdrop', signal: AbortSignal): void;
  /** For a mode whose picture is more than its 3D view. */
  exportPicture?: () => Promise<void>;
  /** What lies over the view. */
  Overlay: () => JSX.Element;
}
