import { effect } from '@preact/signals';
import { BrickWall } from 'lucide-preact';
import type { JSX } from 'preact';
import { HALF_WIDTH } from '../../../core/contracts/breakout/court';
import type { BreakoutProtocol } from '../../../core/contracts/breakout/game';
import { CAMPAIGN_ID } from '../../../core/contracts/ipc/breakout-records';
import type { Services } from '../../app/services';
import type { Mode } from '../mode';
import { breakoutActions } from './actions';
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

export async function createBreakoutMode(services: Services): Promise<Mode> {
  const { shell, physics, viewport, speaker } = services;
  const [records, campaign] = await Promise.all([
    Records.load(shell.bridge),
    shell.bridge.getLevelSet(CAMPAIGN_ID),
  ]);
  if (!campaign) throw new Error('The campaign is missing.');
  const game = new BreakoutController(services, records, { ...campaign, id: CAMPAIGN_ID });
  const view = new BreakoutView(shell, game);
  services.actions.add(...breakoutActions(services, game));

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
    Overlay,
    enter(_, signal) {
      viewport.view = view;
      viewport.element.after(view.markers.element);
      game.run(signal);
      listenToPaddleInput(services, game, (clientX) => view.camera.courtX(clientX), signal);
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
