import '@fontsource-variable/inter/wght.css';
import './styles/index.css';
import { render } from 'preact';
import { runActionsByKey } from './actions/keyboard';
import { connectMenu } from './actions/native-menu';
import { ActionRegistry } from './actions/registry';
import { appActions } from './app/actions';
import { App } from './app/app';
import { waitForBridge } from './app/bridge';
import { acceptDroppedFiles } from './app/file-drop';
import { Shell } from './app/shell';
import { Gamepads } from './input/gamepad';
import { moveFocusWithArrows } from './input/menu-arrows';
import { createModes } from './modes/registry';
import { PhysicsClient, type StartedWorker } from './physics/client';
import { Speaker } from './sound/speaker';
import { Viewport } from './viewport/viewport';

export async function startPage(worker: StartedWorker): Promise<void> {
  const shell = await Shell.connect(await waitForBridge());
  const physics = new PhysicsClient(shell, worker);
  const viewport = new Viewport(shell, physics);
  const services = {
    shell,
    actions: new ActionRegistry(),
    physics,
    viewport,
    speaker: new Speaker(shell),
    gamepads: new Gamepads(
      (text) => shell.notify(text),
      () => viewport.isStill,
    ),
  };

  const modes = await createModes(services);
  services.actions.add(appActions(services, modes));

  connectMenu(services.actions, shell.bridge);
  runActionsByKey(services.actions, services.viewport.element);
  acceptDroppedFiles(shell);
  addEventListener('keydown', moveFocusWithArrows);
  render(<App services={services} modes={modes} />, document.body);
  await shell.bridge.pageReady();
}
