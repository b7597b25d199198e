import type { Cue } from '../../../../core/contracts/breakout/game';
import { BONUSES } from '../../../../core/contracts/breakout/bonuses';
import { mustBreak } from '../../../../core/contracts/breakout/level';
import type { LightShow } from './light-show';

const FIRE = 0xff9a3d;
const LOSS = 0xff4060;
const GAIN = 0x6bffa0;

/** How hard each cue strikes: the camera's shake in m, and the hit-stop in ms. */
export const JOLTS: Partial<Record<Cue['type'], { shake: number; stopMs: number }>> = {
  break: { shake: 0.1, stopMs: 35 },
  blast: { shake: 0.35, stopMs: 70 },
  stage: { shake: 0.45, stopMs: 160 },
  'life-lost': { shake: 0.45, stopMs: 0 },
};

/** Lights up the place of a cue. `accent` is the world's colour. */
export function lightCue(show: LightShow, cue: Cue, accent: number): void {
  switch (cue.type) {
    case 'break':
      show.flash(cue, cue.color, 7, 0.3);
      show.ring(cue, cue.color, 5.5);
      return show.sparks(cue, cue.color, 12, 22);
    case 'knock':
      show.flash(cue, 0xffffff, 3, 0.15);
      return show.sparks(cue, mustBreak(cue) ? 0xd9ccff : FIRE, 7, 14);
    case 'blast':
      show.flash(cue, FIRE, 15, 0.45);
      show.ring(cue, FIRE, 16);
      return show.sparks(cue, FIRE, 24, 36);
    case 'stage':
      show.ring(cue, accent, 40);
      return show.sparks(cue, accent, 60, 40);
    case 'catch': {
      const color = BONUSES[cue.bonus].harmful ? LOSS : GAIN;
      show.flash(cue, color, 7, 0.3);
      return show.ring(cue, color, 9);
    }
    case 'ball-lost':
      return show.flash(cue, LOSS, 8, 0.6);
    case 'life-lost':
      show.flash(cue, LOSS, 22, 0.6);
      show.ring(cue, LOSS, 20);
      return show.sparks(cue, LOSS, 40, 30);
    default:
      show.flash(cue, accent, 3.5, 0.18);
      return show.sparks(cue, accent, 5, 12);
  }
}
