import { CircleHelp, House, Settings, Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import { MODE_NAMES } from '../../core/contracts/ipc/screens';
import { IconButton } from '../ui/icon-button';
import { COMMAND_KEY } from '../ui/keys';
import type { Shell } from './shell';

export function TopBar({ shell }: { shell: Shell }): JSX.Element {
  const screen = shell.screen.value;
  const { muted } = shell.settings.value;
  return (
    <nav class="top-bar toolbar card" aria-label="App">
      {screen !== 'home' && (
        <>
          <IconButton
            icon={House}
            label="Home"
            shortcut={`${COMMAND_KEY} 0`}
            onClick={() => shell.showScreen('home')}
          />
          <h1>{MODE_NAMES[screen]}</h1>
          <hr />
        </>
      )}
      <IconButton
        icon={muted ? VolumeX : Volume2}
        label={muted ? 'Unmute' : 'Mute'}
        shortcut="M"
        onClick={() => shell.changeSettings({ muted: !muted })}
      />
      <IconButton
        icon={Settings}
        label="Settings"
        shortcut={`${COMMAND_KEY} ,`}
        onClick={() => (shell.dialog.value = 'settings')}
      />
      <IconButton
        icon={CircleHelp}
        label="Keys and mouse"
        shortcut="F1"
        onClick={() => (shell.dialog.value = 'help')}
      />
    </nav>
  );
}
