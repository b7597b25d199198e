import type { JSX } from 'preact';
import type { Mode } from '../modes/mode';
import { Dialog } from '../ui/dialog';
import { COMMAND_KEY, type KeyHelp, Keys } from '../ui/keys';
import type { Shell } from './shell';

const EVERYWHERE: KeyHelp[] = [
  { keys: ['M'], does: 'Mute or unmute' },
  { keys: [`${COMMAND_KEY} 0`], does: 'Home' },
  { keys: [`${COMMAND_KEY} ,`], does: 'Settings' },
  { keys: [COMMAND_KEY === 'Ctrl' ? 'F11' : `Ctrl ${COMMAND_KEY} F`], does: 'Full screen' },
  { keys: ['F1', '?'], does: 'This list' },
  { keys: [`${COMMAND_KEY} Q`], does: 'Quit' },
];

export function Help({ shell, modes }: { shell: Shell; modes: readonly Mode[] }): JSX.Element {
  const groups = [
    ...modes.flatMap(({ keys }) => Object.entries(keys)),
    ['Everywhere', EVERYWHERE] as const,
  ];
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
