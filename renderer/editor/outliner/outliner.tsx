import { useComputed, useSignalEffect } from '@preact/signals';
import { Search } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { giveKeyboardBack, isTextField } from '../../input/typing';
import './outliner.css';
import { DRAGGED_ROWS, OutlinerRow } from './row';
import type { OutlinerState } from './state';

/** In CSS pixels. */
const ROW_HEIGHT = 24;
/** Drawn beyond each end of what is in sight, for quick scrolling. */
const SPARE_ROWS = 8;

interface Props<Id> {
  state: OutlinerState<Id>;
}

/** Only the rows in sight exist, so its cost does not grow with the scene. */
function Rows<Id>({ state }: Props<Id>): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const [inSight, setInSight] = useState(16);
  const rows = state.rows.value;
  const cursor = state.cursor.value;

  useLayoutEffect(() => {
    const resizes = new ResizeObserver(([{ contentRect }]) =>
      setInSight(Math.ceil(contentRect.height / ROW_HEIGHT)),
    );
    if (element.current) resizes.observe(element.current);
    return () => resizes.disconnect();
  }, []);
  useLayoutEffect(() => {
    const [list, y] = [element.current, state.indexOf(cursor) * ROW_HEIGHT];
    if (!list || y < 0) return;
    list.scrollTop = Math.min(y, Math.max(list.scrollTop, y + ROW_HEIGHT - list.clientHeight));
  }, [cursor, state.query.value]);

  function onKeyDown(event: KeyboardEvent): void {
    if (isTextField(event.target)) return;
    const takesMatches = event.key === 'a' && (event.ctrlKey || event.metaKey) && state.query.value;
    if (takesMatches) state.selectMatches();
    else if (!state.press(event, inSight - 1)) return;
    // Or the camera would fly.
    event.stopPropagation();
    event.preventDefault();
  }

  const first = Math.max(0, Math.min(top, rows.length - inSight) - SPARE_ROWS);
  const drawn = rows.slice(first, first + inSight + 2 * SPARE_ROWS);
  const cursorAt = drawn.findIndex(({ id }) => id === cursor);
  return (
    <div
      ref={element}
      role="tree"
      aria-label="Scene"
      aria-multiselectable
      aria-activedescendant={cursorAt < 0 ? undefined : `outliner-row-${first + cursorAt}`}
      tabIndex={0}
      style={{ '--row-height': `${ROW_HEIGHT}px`, '--rows': rows.length }}
      onScroll={({ currentTarget }) => setTop(Math.floor(currentTarget.scrollTop / ROW_HEIGHT))}
      onKeyDown={onKeyDown}
    >
      {drawn.map((row, i) => (
        <OutlinerRow key={row.id} state={state} row={row} index={first + i} />
      ))}
    </div>
  );
}

export function Outliner<Id>({ state, whenEmpty }: Props<Id> & { whenEmpty: string }): JSX.Element {
  const { selection } = state.source;
  const [isDragging, setDragging] = useState(false);
  const count = useComputed(() => selection.size).value;
  useSignalEffect(() => {
    const active = selection.active.value;
    if (active !== undefined && selection.size === 1) state.reveal(active);
  });

  return (
    <section
      class="outliner card"
      aria-label="Outliner"
      data-testid="outliner"
      onDragOver={({ dataTransfer }) =>
        setDragging(dataTransfer?.types.includes(DRAGGED_ROWS) === true)
      }
      onDragLeave={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget as Node | null) || setDragging(false)
      }
      onDragEnd={() => setDragging(false)}
      onDrop={() => setDragging(false)}
    >
      <header
        data-target={isDragging}
        onDrop={() => isDragging && state.source.reparent(selection.ids.peek())}
      >
        <label class="search">
          <Search size={14} aria-hidden />
          <input
            type="search"
            aria-label="Search the scene"
            placeholder="Search the scene"
            value={state.query.value}
            onInput={({ currentTarget }) => (state.query.value = currentTarget.value)}
            onKeyDown={({ key, currentTarget }) => {
              if (key === 'Enter' && currentTarget.value) state.selectMatches();
              if (key === 'Escape') state.query.value = '';
              if (key === 'Enter' || key === 'Escape') giveKeyboardBack(currentTarget);
            }}
          />
        </label>
        <span class="count" data-none={count === 0}>
          <b data-testid="selection-count">{count}</b> selected
        </span>
      </header>
      <Rows state={state} />
      {state.rows.value.length === 0 && (
        <p class="note">{state.query.value ? 'Nothing has that name.' : whenEmpty}</p>
      )}
    </section>
  );
}
