import type { Impact } from '../../../core/contracts/sandbox/messages';
import type { Sound } from '../../sound/voices';
import { breakSound } from './breaking/break-sound';

/** A hit at this many m/s, this many m away, is as loud as any gets. */
const LOUDEST_SPEED = 25;
const NEAR = 25;

/** A wooden knock, unless something `breaks`. Harder hits are louder, lower and longer; `variation` (0 to 1) detunes it. */
export function impactSound(
  strength: number,
  distance: number,
  variation: number,
  breaks?: Impact['breaks'],
): Sound {
  const force = Math.min(1, strength / LOUDEST_SPEED);
  const gain = force * Math.min(1, NEAR / distance);
  if (breaks)
    return breakSound(breaks, (0.5 + 0.5 * force) * Math.min(1, NEAR / distance), variation);
  const pitch = (230 - 90 * force) * (0.8 + 0.4 * variation);
  return [
    { wave: 'sine', from: pitch, to: 0.55 * pitch, seconds: 0.14 + 0.14 * force, gain: 0.7 * gain },
    { wave: 'noise', from: 6 * pitch, to: 3 * pitch, seconds: 0.07, gain: 0.6 * gain },
  ];
}
