import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';

interface Props {
  icon: LucideIcon;
  label: string;
  /** The key that does the same, for the tooltip. */
  shortcut?: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({
  icon: Icon,
  label,
  shortcut,
  pressed,
  disabled,
  onClick,
}: Props): JSX.Element {
  return (
    <button
      class="icon-button"
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
      // A click leaves the focus in the view, so that its keys keep working.
      onMouseDown={(event) => event.preventDefault()}
    >
      <Icon size={18} aria-hidden />
      <span class="tooltip" aria-hidden>
        {label}
        {shortcut && <kbd>{shortcut}</kbd>}
      </span>
    </button>
  );
}
