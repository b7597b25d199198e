import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import './disclosure.css';

/** Fields that few need. They are not made until they are opened. */
export function Disclosure({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="disclosure" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div class="fields">{children}</div>}
    </details>
  );
}
