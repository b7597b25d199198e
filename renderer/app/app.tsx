import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ActionContext } from '../actions/action-button';
import { Palette } from '../actions/palette';
import { DiscardDialog } from '../editor/discard-dialog';
import type { Modes } from '../modes/registry';
import { About } from './about';
import { Help } from './help';
import { Home } from './home';
import { Notices } from './notices';
import type { Services } from './services';
import { SettingsDialog } from './settings-dialog';
import { StatusBar } from './status-bar';
import { TaskCard } from './task-card';
import { TopBar } from './top-bar';

interface Props {
  services: Services;
  modes: Modes;
}

export function App({ services, modes }: Props): JSX.Element {
  const { shell, viewport } = services;
  const screen = shell.screen.value;
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => stage.current?.append(viewport.element), []);

  useLayoutEffect(() => {
    const visit = new AbortController();
    viewport.element.inert = screen === 'home';
    // The rain goes on behind the home screen.
    if (screen === 'home') modes.sandbox.enter('backdrop', visit.signal);
    else modes[screen].enter('screen', visit.signal);
    return () => visit.abort();
  }, [screen]);

  const mode = screen === 'home' ? undefined : modes[screen];
  return (
    <ActionContext.Provider value={services.actions}>
      <main>
        <TopBar shell={shell} />
        {mode ? <mode.Overlay /> : <Home shell={shell} modes={modes} />}
        <div class="stage" ref={stage} />
        <Notices shell={shell} />
        <TaskCard services={services} />
      </main>
      <StatusBar services={services} />
      {shell.discardQuestion.value && <DiscardDialog {...shell.discardQuestion.value} />}
      {shell.dialog.value === 'help' && <Help services={services} />}
      {shell.dialog.value === 'palette' && <Palette onClose={shell.closeDialog} />}
      {shell.dialog.value === 'about' && <About services={services} />}
      {shell.dialog.value === 'settings' && <SettingsDialog services={services} />}
    </ActionContext.Provider>
  );
}
