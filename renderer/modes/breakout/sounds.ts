import { BONUSES } from '../../../core/contracts/breakout/bonuses';
import { rankOf } from '../../../core/contracts/breakout/cascades';
import type { Cue, Phase, Status } from '../../../core/contracts/breakout/game';
import { mustBreak } from '../../../core/contracts/breakout/level';
import type { Layer, Sound } from '../../sound/voices';

/** The frequency of a note, in semitones above middle C. */
const note = (semitones: number): number => 261.63 * 2 ** (semitones / 12);

/** A combo climbs this scale, in which any two notes go together. */
const PENTATONIC = [0, 2, 4, 7, 9];
const HIGHEST_STEP = 12;

function tune(notes: readonly number[], gap: number, wave: Layer['wave'] = 'triangle'): Sound {
  return notes.map((semitones, i) => ({
    wave,
    from: note(semitones),
    seconds: 3 * gap,
    gain: 0.3,
    delay: i * gap,
  }));
}

function pop(pitch: number, gain: number): Sound {
  return [
    { wave: 'sine', from: 1.6 * pitch, to: pitch, seconds: 0.11, gain },
    { wave: 'noise', from: 2500, seconds: 0.025, gain: 0.4 * gain },
  ];
}

function shatter(combo: number): Sound {
  const step = Math.min(combo - 1, HIGHEST_STEP);
  const pitch = note(
    12 + 12 * Math.floor(step / PENTATONIC.length) + PENTATONIC[step % PENTATONIC.length],
  );
  return [
    ...pop(190, 0.35),
    { wave: 'triangle', from: pitch, seconds: 0.28, gain: 0.35 },
    { wave: 'noise', from: 3800, to: 900, seconds: 0.2, gain: 0.35 },
  ];
}

export function soundOf(cue: Cue): Sound {
  switch (cue.type) {
    case 'wall':
      return pop(300, 0.35);
    case 'paddle':
      return [...pop(170, 0.6), { wave: 'triangle', from: note(0), seconds: 0.14, gain: 0.2 }];
    case 'serve':
      return [{ wave: 'triangle', from: 280, to: 620, seconds: 0.16, gain: 0.35 }];
    case 'knock':
      // Steel rings with partials that are out of tune with each other.
      return mustBreak(cue)
        ? pop(440, 0.5)
        : [
            ...pop(260, 0.3),
            ...[1180, 1730].map((from): Layer => ({
              wave: 'sine',
              from,
              seconds: 0.22,
              gain: 0.12,
            })),
          ];
    case 'break':
      return shatter(cue.combo);
    case 'stage':
      return [...soundOf({ ...cue, type: 'blast' }), ...tune([-12, -5, 0, 7], 0.14, 'sawtooth')];
    case 'blast':
      return [
        { wave: 'sine', from: 120, to: 35, seconds: 0.5, gain: 0.8 },
        { wave: 'noise', from: 1100, to: 120, seconds: 0.6, gain: 0.9 },
      ];
    case 'shot':
      return [{ wave: 'square', from: 1100, to: 260, seconds: 0.12, gain: 0.12 }];
    case 'catch':
      return BONUSES[cue.bonus].harmful
        ? tune([-5, -11], 0.09, 'sawtooth')
        : tune([12, 16, 19], 0.055);
    case 'recall':
      return [{ wave: 'sine', from: 900, to: 300, seconds: 0.3, gain: 0.3 }];
    case 'ball-lost':
      return [{ wave: 'sine', from: 260, to: 110, seconds: 0.25, gain: 0.3 }];
    case 'life-lost':
      return [
        { wave: 'sawtooth', from: 240, to: 50, seconds: 0.7, gain: 0.25 },
        { wave: 'noise', from: 500, to: 100, seconds: 0.4, gain: 0.5 },
      ];
  }
}

const PHASE_SOUNDS: Partial<Record<Phase, Sound>> = {
  cleared: tune([0, 4, 7, 12, 16], 0.11),
  victory: tune([0, 4, 7, 12, 7, 12, 16, 19, 24], 0.13),
  'game-over': tune([0, -2, -5, -9, -12], 0.2),
};

/** The field swells as it pushes, and sinks as it pulls. */
function surge(direction: number): Sound {
  const [from, to] = direction > 0 ? [90, 260] : [260, 90];
  return [
    { wave: 'triangle', from, to, seconds: 0.7, gain: 0.35 },
    { wave: 'noise', from: 5 * from, to: 5 * to, seconds: 0.6, gain: 0.25 },
  ];
}

/** For a new phase, a cascade that earns a greater name, or the field coming on. */
export function soundOfChange(
  before: Status,
  { phase, cascade, force }: Status,
): Sound | undefined {
  if (phase !== before.phase) return PHASE_SOUNDS[phase];
  const [rank, rankBefore] = [cascade, before.cascade].map((one) => (one ? rankOf(one).rank : 0));
  if (rank > rankBefore)
    return tune(
      [0, 7, 12].map((semitones) => semitones + 2 * rank),
      0.07,
    );
  const direction = force?.direction ?? 0;
  return direction !== 0 && direction !== before.force?.direction ? surge(direction) : undefined;
}
