import { effect } from '@preact/signals';
import type { Shell } from '../../../app/shell';
import type { BreakoutController } from '../controller';
import type { Music } from '../music/music';
import { TRACKS } from '../music/tracks';
import { worldOf, worldStyle } from './palettes';

/** Gives the page the colours and the music of the level's world, until `visit` is aborted. */
export function showWorld(
  shell: Shell,
  game: BreakoutController,
  music: Music,
  visit: AbortSignal,
): void {
  const stopColors = effect(() => {
    document.body.classList.toggle('calm', shell.reducedMotion.value);
    for (const [name, color] of Object.entries(worldStyle(game.level.value)))
      document.body.style.setProperty(name, color);
  });
  const stopMusic = effect(() => {
    const { muted, musicVolume } = shell.settings.value;
    // Also under the settings, where its volume is set by ear.
    const isHeard = game.isPlaying.value || shell.dialog.value === 'settings';
    const track = TRACKS[worldOf(game.level.value)];
    music.play(track, isHeard && !muted ? musicVolume : 0);
    return () => music.play(track, 0);
  });
  visit.addEventListener('abort', () => {
    stopColors();
    stopMusic();
  });
}
