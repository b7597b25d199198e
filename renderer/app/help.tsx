import type { JSX } from 'preact';
import type { ActionGroup } from '../actions/action';
import { Dialog } from '../ui/dialog';
import { chordText, type KeyHelp, Keys } from '../ui/keys';
import type { Services } from './services';

const keysOf = ({ actions, gestures = [] }: ActionGroup): KeyHelp[] => [
  ...actions.flatMap(({ keys, label }) =>
    keys ? { keys: keys.slice(0, 2).map(chordText), does: label } : [],
  ),
  ...gestures,
];

/** The keys of the mode that shows. */
export function Help({ services: { shell, actions } }: { services: Services }): JSX.Element {
  const groups = [...Map.groupBy(actions.groups, ({ title }) => title)]
    .map(([title, parts]) => [title, parts.flatMap(keysOf)] as const)
    .filter(([, entries]) => entries.length > 0);
  return (
    <Dialog title="Keys and mouse" onClose={shell.closeDialog}>
      <div class="help">
        {groups.map(([heading, entries]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <dl>
              {entries.map(({ keys, does }) => (
                <div key={does}>
                  <dt>{does}</dt>
                  <dd>
                    <Keys keys={keys} />
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
