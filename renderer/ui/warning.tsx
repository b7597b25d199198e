import { TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';

/** Stays in a panel for as long as it holds. */
export function Warning({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="panel-warning" role="status">
      <TriangleAlert size={14} aria-hidden />
      <span>{children}</span>
    </p>
  );
}
