import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { IconButton } from '../ui/icon-button';
import { chordText } from '../ui/keys';
import { appearanceOf, isEnabled } from './action';
import { ActionRegistry } from './registry';

export const ActionContext = createContext(new ActionRegistry());

/** An action's icon, with its label and key in a tooltip. `label` is for where its own would mislead. */
export function ActionButton({ id, label }: { id: string; label?: string }): JSX.Element | null {
  const action = useContext(ActionContext).find(id);
  const now = action && appearanceOf(action);
  if (!action || !now?.icon) return null;
  return (
    <IconButton
      icon={now.icon}
      label={label ?? now.label}
      shortcut={action.keys && chordText(action.keys[0])}
      pressed={action.whenOn ? undefined : action.isOn?.()}
      disabled={!isEnabled(action)}
      onClick={() => void action.run()}
    />
  );
}

/** A row of them. A dash stands for a dividing line. */
export function ActionButtons({ ids }: { ids: readonly string[] }): JSX.Element {
  return (
    <>{ids.map((id, i) => (id === '-' ? <hr key={i} /> : <ActionButton key={id} id={id} />))}</>
  );
}
