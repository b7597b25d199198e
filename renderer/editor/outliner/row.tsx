import { ChevronRight, Eye, EyeOff, Lock, LockOpen } from 'lucide-preact';
import type { JSX, TargetedMouseEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { grouped } from '../../../core/text/numbers';
import { useDraft } from '../../ui/use-draft';
import type { Row } from './rows';
import type { OutlinerState } from './state';

/** Deeper rows are indented no further, or their names would be out of sight. */
const MAX_INDENT = 8;
export const DRAGGED_ROWS = 'application/x-tumble-rows';

const TOGGLES = [
  { flag: 'locked', on: [Lock, 'Unlock'], off: [LockOpen, 'Lock'] },
  { flag: 'hidden', on: [EyeOff, 'Show'], off: [Eye, 'Hide'] },
] as const;

interface Props<Id> {
  state: OutlinerState<Id>;
  row: Row<Id>;
  index: number;
}

function Rename<Id>({ state, row: { id }, name }: Props<Id> & { name: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const draft = useDraft(name, (text) => text.trim() && state.source.rename(id, text.trim()));
  return (
    <input
      ref={field}
      aria-label="New name"
      {...draft}
      onClick={(event) => event.stopPropagation()}
      onBlur={(event) => {
        draft.onBlur(event);
        state.renaming.value = undefined;
      }}
    />
  );
}

/** The parts of a row that do something of their own, and leave the selection alone. */
const acting = (
  act: () => void,
): Record<'onClick' | 'onDblClick', (event: TargetedMouseEvent<HTMLElement>) => void> => ({
  onClick(event) {
    event.stopPropagation();
    act();
  },
  onDblClick: (event) => event.stopPropagation(),
});

export function OutlinerRow<Id>(props: Props<Id>): JSX.Element | null {
  const { state, row, index } = props;
  const { id, depth, children, isExpanded } = row;
  const { source } = state;
  const [isTarget, setTarget] = useState(false);
  const details = source.detailsOf(id);
  if (!details) return null;
  const { icon: Icon, flags, isDimmed } = details;
  const name = state.tree.value.nodes.get(id)?.name ?? '';
  const isSelected = source.selection.has(id);
  const isRenaming = state.renaming.value === id;

  return (
    <div
      id={`outliner-row-${index}`}
      role="treeitem"
      aria-label={name}
      aria-level={depth + 1}
      aria-posinset={row.place}
      aria-setsize={row.siblings}
      aria-selected={isSelected}
      aria-expanded={children > 0 ? isExpanded : undefined}
      data-cursor={state.cursor.value === id}
      data-dimmed={isDimmed === true || !row.isMatch}
      data-target={isTarget}
      style={{ '--index': index, '--depth': Math.min(depth, MAX_INDENT) }}
      draggable={flags !== undefined && !isRenaming}
      onClick={(event) => state.select(id, event)}
      onDblClick={() => state.startRenaming(id)}
      onDragStart={({ dataTransfer }) => {
        if (!isSelected) source.selection.set([id]);
        dataTransfer?.setData(DRAGGED_ROWS, '');
      }}
      onDragOver={({ dataTransfer }) =>
        setTarget(Boolean(flags && !isSelected && dataTransfer?.types.includes(DRAGGED_ROWS)))
      }
      onDragLeave={() => setTarget(false)}
      onDrop={() => {
        setTarget(false);
        if (!isTarget) return;
        source.reparent(source.selection.ids.peek(), id);
        state.expand(id, true);
      }}
    >
      <span class="fold" {...(children > 0 && acting(() => state.expand(id, !isExpanded)))}>
        {children > 0 && <ChevronRight size={14} aria-hidden />}
      </span>
      <Icon size={14} aria-hidden />
      {isRenaming ? <Rename {...props} name={name} /> : <span class="name">{name}</span>}
      {children > 0 && !isExpanded && <small>{grouped(children)}</small>}
      {flags &&
        TOGGLES.map(({ flag, on, off }) => {
          const [Toggle, title] = flags[flag] ? on : off;
          const toggle = acting(() => source.setFlag(id, flag, !flags[flag]));
          return (
            <span key={flag} class="toggle" title={title} data-on={flags[flag]} {...toggle}>
              <Toggle size={14} aria-hidden />
            </span>
          );
        })}
    </div>
  );
}
