import { effect } from '@preact/signals';
import { BrickWall } from 'lucide-preact';
import type { JSX } from 'preact';
import { HALF_WIDTH } from '../../../core/contracts/breakout/court';
import type { BreakoutProtocol } from '../../../core/contracts/breakout/game';
import { CAMPAIGN_ID } from '../../../core/contracts/ipc/breakout-records';
import type { Services } from '../../app/services';
import { listenForShortcuts, type Shortcut } from '../../input/shortcuts';
import { COMMAND_KEY } from '../../ui/keys';
import type { Mode } from '../mode';
import { BreakoutController } from './controller';
import { rememberGame } from './game-in-hand';
import { listenToPaddleInput } from './paddle-input';
import { Records } from './records';
import { GameScreens } from './screens/game-screens';
import { LevelPicker } from './screens/level-picker';
import { Scores } from './screens/scores';
import { Start } from './screens/start';
import { PHASE_SOUNDS, soundOf } from './sounds';
import { BreakoutView } from './view/view';

const KEYS: Mode['keys'] = {
  Breakout: [
    { keys: ['Mouse', '←', '→', 'A', 'D'], does: 'Move' },
    { keys: ['Click', 'Space', '↑'], does: 'Serve, let go, shoot' },
    { keys: ['Esc', 'P'], does: 'Pause or resume' },
    { keys: ['N'], does: 'Leave a level that is stuck' },
    { keys: [`${COMMAND_KEY} O`], does: 'Open a level set' },
  ],
  Gamepad: [
    { keys: ['Stick', 'D-pad'], does: 'Move, choose' },
    { keys: ['A'], does: 'Serve, shoot, confirm' },
    { keys: ['B', 'Start'], does: 'Pause, back' },
  ],
};

function shortcutsFor({ shell }: Services, game: BreakoutController): Shortcut[] {
  const fire = (): void => game.input({ type: 'fire' });
  const togglePause = (): void => (game.paused.value ? game.resume() : game.pause());
  return [
    ...[' ', 'enter', 'arrowup'].map((key) => ({
      key,
      onlyInView: true,
      repeats: true,
      run: () => game.isPlaying.value && fire(),
    })),
    { key: 'p', run: togglePause },
    {
      key: 'n',
      run: () => game.page.value.name === 'game' && game.status.value?.canLeave && game.nextLevel(),
    },
    {
      key: 'escape',
      run() {
        if (game.paused.value || game.isPlaying.value) togglePause();
        else if (game.page.value.name === 'start') shell.showScreen('home');
        else void game.showPage({ name: 'start' });
      },
    },
  ];
}

export async function createBreakoutMode(services: Services): Promise<Mode> {
  const { shell, physics, viewport, speaker } = services;
  const [records, campaign] = await Promise.all([
    Records.load(shell.bridge),
    shell.bridge.getLevelSet(CAMPAIGN_ID),
  ]);
  if (!campaign) throw new Error('The campaign is missing.');
  const game = new BreakoutController(services, records, { ...campaign, id: CAMPAIGN_ID });
  const view = new BreakoutView(shell, game);

  function onEvent(event: BreakoutProtocol['event']): void {
    const isAudible = game.match.value?.isDemo === false;
    switch (event.type) {
      case 'status': {
        const sound = PHASE_SOUNDS[event.status.phase];
        if (isAudible && sound && event.status.phase !== game.status.value?.phase)
          speaker.announce(sound);
        return game.onStatus(event.status);
      }
      case 'checkpoint':
        return game.onCheckpoint(event.checkpoint);
      case 'ropes':
        view.ropes.ropes = event.ropes;
        return;
      case 'cue':
        if (isAudible) speaker.play(soundOf(event.cue), (0.6 * event.cue.x) / HALF_WIDTH);
        return view.show(event.cue);
    }
  }
  physics.listen('breakout', { onEvent, onFailure: game.pause });
  if (shell.isRestoring) await game.takeOver();
  else rememberGame(undefined);

  function Overlay(): JSX.Element {
    const page = game.page.value;
    switch (page.name) {
      case 'start':
        return <Start game={game} />;
      case 'levels':
        return <LevelPicker game={game} bridge={shell.bridge} chosen={page.set} />;
      case 'scores':
        return <Scores game={game} page={page} />;
      case 'game':
        return <GameScreens services={services} game={game} />;
    }
  }

  return {
    icon: BrickWall,
    summary: 'The bricks are real bodies. Play the campaign, or any LBreakout level set.',
    keys: KEYS,
    Overlay,
    enter(_, signal) {
      viewport.view = view;
      viewport.element.after(view.markers.element);
      game.run(signal);
      listenToPaddleInput(services, game, (clientX) => view.camera.courtX(clientX), signal);
      listenForShortcuts(viewport.element, shortcutsFor(services, game), signal);
      // Under a menu the view takes neither clicks nor the focus.
      const stop = effect(() => {
        const isPlaying = game.isPlaying.value;
        viewport.element.inert = !isPlaying;
        viewport.element.classList.toggle('steering', isPlaying);
        if (isPlaying) viewport.focus();
      });
      signal.addEventListener('abort', () => {
        stop();
        view.markers.element.remove();
      });
    },
  };
}
