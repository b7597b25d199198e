import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface MenuProps {
  label: string;
  class: string;
  children: ComponentChildren;
}

/** A screen that arrows and a gamepad can move about in. Its main control takes the focus. */
export function Menu({ label, class: className, children }: MenuProps): JSX.Element {
  const ref = useRef<HTMLElement>(null);
  // Also after a redraw that took the focused control away.
  useLayoutEffect(() => {
    const menu = ref.current;
    if (!menu || document.activeElement?.closest('[data-menu], dialog, nav, footer')) return;
    (menu.querySelector<HTMLElement>('[data-main]') ?? menu.querySelector('button'))?.focus();
  });
  return (
    <section ref={ref} class={className} aria-label={label} tabIndex={-1} data-menu>
      {children}
    </section>
  );
}

interface ButtonProps {
  icon: LucideIcon;
  label: string;
  detail?: string;
  shortcut?: string;
  main?: boolean;
  onClick: () => void;
}

export function MenuButton({
  icon: Icon,
  label,
  detail,
  shortcut,
  main,
  onClick,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="menu-button"
      aria-description={detail}
      data-main={main || undefined}
      onClick={onClick}
    >
      <Icon size={18} aria-hidden />
      <strong>{label}</strong>
      {detail && (
        <span class="detail" aria-hidden>
          {detail}
        </span>
      )}
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </button>
  );
}
