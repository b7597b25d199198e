import type { JSX } from 'preact';
import { MODE_NAMES } from '../../core/contracts/ipc/screens';
import { ActionButton, ActionButtons } from '../actions/action-button';
import type { Shell } from './shell';

export function TopBar({ shell }: { shell: Shell }): JSX.Element {
  const screen = shell.screen.value;
  return (
    <nav class="top-bar toolbar card" aria-label="App">
      {screen !== 'home' && (
        <>
          <ActionButton id="mode-home" />
          <h1>{MODE_NAMES[screen]}</h1>
          <hr />
        </>
      )}
      <ActionButtons ids={['mute', 'settings', 'help']} />
    </nav>
  );
}
