import { Search } from 'lucide-preact';
import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Modal } from '../ui/dialog';
import { chordText, Keys } from '../ui/keys';
import { type Action, appearanceOf, isEnabled } from './action';
import { ActionContext } from './action-button';
import './palette.css';
import { search } from './search';

/** Finds any action of the mode that shows by its name. Those that cannot run now come last. */
export function Palette({ onClose }: { onClose: () => void }): JSX.Element {
  const registry = useContext(ActionContext);
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  const entries = registry.groups.flatMap(({ title, actions }) =>
    actions.map((action) => ({
      action,
      title,
      enabled: isEnabled(action),
      ...appearanceOf(action),
    })),
  );
  const matching = (text: string): typeof entries =>
    search(entries, text, ({ label, title }) => `${label} ${title}`).sort(
      (a, b) => Number(b.enabled) - Number(a.enabled),
    );
  const found = matching(query);
  useLayoutEffect(() => {
    list.current?.children.item(active)?.scrollIntoView({ block: 'nearest' });
  }, [active, query]);

  function choose(action: Action | undefined): void {
    if (!action || !isEnabled(action)) return;
    // First, so that the focus is back where it was before the action moves it.
    list.current?.closest('dialog')?.close();
    onClose();
    action.run();
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setActive((active + step + found.length) % (found.length || 1));
    else if (event.key === 'Enter') choose(matching(event.currentTarget.value).at(active)?.action);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <Modal class="palette" label="Commands" onClose={onClose}>
      <label class="search">
        <Search size={16} aria-hidden />
        <input
          autofocus
          role="combobox"
          aria-label="Command"
          aria-expanded
          aria-controls="commands"
          aria-activedescendant={found.length > 0 ? `command-${active}` : undefined}
          placeholder="Type a command"
          onInput={({ currentTarget }) => {
            setQuery(currentTarget.value);
            setActive(0);
          }}
          onKeyDown={onKeyDown}
        />
      </label>
      <div id="commands" role="listbox" aria-label="Commands" tabIndex={-1} ref={list}>
        {found.map(({ action, title, enabled, label, icon: Icon }, i) => (
          <div
            key={action.id}
            id={`command-${i}`}
            role="option"
            aria-selected={i === active}
            aria-disabled={!enabled}
            onPointerMove={() => setActive(i)}
            onClick={() => choose(action)}
          >
            {Icon ? <Icon size={16} aria-hidden /> : <i />}
            <span>
              {label} <small>{title}</small>
            </span>
            <Keys keys={action.keys?.slice(0, 1).map(chordText) ?? []} />
          </div>
        ))}
      </div>
      {found.length === 0 && <p class="note">No command here has that name.</p>}
    </Modal>
  );
}
