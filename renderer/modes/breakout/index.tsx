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
import { levelEditorActions } from './editor/actions';
import { EditorScreen } from './editor/editor-screen';
import { LevelEditor } from './editor/level-editor';
import { rememberGame } from './game-in-hand';
import { Music } from './music/music';
import { listenToPaddleInput } from './paddle-input';
import { Records } from './records';
import { EndlessSetup } from './screens/endless-setup';
import { GameScreens } from './screens/game-screens';
import { Legend } from './screens/legend';
import { LevelPicker } from './screens/level-picker';
import { ReplaceRun } from './screens/replace-run';
import { Scores } from './screens/scores';
import { Start } from './screens/start';
import { soundOf, soundOfChange } from './sounds';
import { BreakoutView } from './view/view';
import { showWorld } from './worlds/show-world';

export async function createBreakoutMode(services: Services): Promise<Mode> {
  const { shell, physics, viewport, speaker } = services;
  const [records, campaign] = await Promise.all([
    Records.load(shell.bridge),
    shell.bridge.getLevelSet(CAMPAIGN_ID),
  ]);
  if (!campaign) throw new Error('The campaign is missing.');
  const game = new BreakoutController(services, records, { ...campaign, id: CAMPAIGN_ID });
  const view = new BreakoutView(shell, game);
  const music = new Music();
  const editor = new LevelEditor(services, game);
  services.actions.add(...breakoutActions(services, game), ...levelEditorActions(services, editor));

  function onEvent(event: BreakoutProtocol['event']): void {
    const isAudible = game.match.value?.kind !== 'demo';
    switch (event.type) {
      case 'level':
        game.level.value = event.level;
        return view.onLevel();
      case 'status': {
        const [{ phase }, before] = [event.status, game.status.value];
        const sound = isAudible && before && soundOfChange(before, event.status);
        if (sound) speaker.announce(sound);
        if (phase !== before?.phase) view.onPhase(phase);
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

  function CurrentPage(): JSX.Element {
    const page = game.page.value;
    switch (page.name) {
      case 'start':
        return <Start game={game} />;
      case 'levels':
        return (
          <LevelPicker
            game={game}
            bridge={shell.bridge}
            chosen={page.set}
            onEdit={(set) => void editor.file.start(set)}
          />
        );
      case 'scores':
        return <Scores game={game} page={page} />;
      case 'endless':
        return <EndlessSetup game={game} />;
      case 'replace':
        return <ReplaceRun game={game} page={page} />;
      case 'editor':
        return <EditorScreen parts={editor} />;
      case 'game':
        return <GameScreens services={services} game={game} />;
    }
  }

  function Overlay(): JSX.Element {
    return (
      <>
        <CurrentPage />
        {game.showsLegend.value && <Legend onClose={() => (game.showsLegend.value = false)} />}
      </>
    );
  }

  return {
    icon: BrickWall,
    summary: 'The bricks are real bodies. Play the campaign, or any LBreakout level set.',
    Overlay,
    enter(_, signal) {
      viewport.view = view;
      viewport.element.after(view.markers.element);
      game.run(signal);
      showWorld(shell, game, music, signal);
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
