import type { Break } from '../../../../core/contracts/sandbox/breaks';
import type { Layer, Sound } from '../../../sound/voices';

/** In Hz: a sharp crack, a crumbling thud, and a snap that rings. */
const PITCHES: Record<Break['kind'], number> = { fracture: 2600, glue: 700, joint: 1500 };
const CRUMBS = 4;

/** A crack, and the patter of what comes loose. `gain` and `variation` are from 0 to 1. */
export function breakSound(kind: Break['kind'], gain: number, variation: number): Sound {
  const pitch = PITCHES[kind] * (0.85 + 0.3 * variation);
  const crack: Layer = { wave: 'noise', from: 1.6 * pitch, to: 0.5 * pitch, seconds: 0.22, gain };
  if (kind === 'joint')
    return [
      crack,
      { wave: 'triangle', from: pitch / 2, to: pitch / 3, seconds: 0.4, gain: gain / 2 },
    ];
  const crumbs = Array.from({ length: CRUMBS }, (_, i): Layer => {
    const luck = ((i + 1) * (0.618 + variation)) % 1;
    return {
      wave: kind === 'fracture' ? 'sine' : 'noise',
      from: pitch * (0.8 + 1.2 * luck),
      delay: 0.025 * (1 + 1.6 * i + luck),
      seconds: 0.12,
      gain: (0.35 * gain) / (1 + i / 2),
    };
  });
  return [crack, { wave: 'sine', from: 150, to: 60, seconds: 0.2, gain: 0.6 * gain }, ...crumbs];
}
