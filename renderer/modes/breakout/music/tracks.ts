import type { WorldId } from '../../../../core/contracts/breakout/worlds';

/** Notes are degrees of the scale. Each pattern is a bar of sixteenths, in which a dot is a rest. */
export interface Track {
  beatsPerMinute: number;
  /** The bass's key note, as a MIDI number. */
  root: number;
  /** In semitones above the root. */
  scale: readonly number[];
  /** The degree on which each bar's chord stands. */
  chords: readonly number[];
  /** Degrees above the chord's. */
  bass: string;
  arpeggio: string;
  /** Four bars, in degrees above the key note. */
  melody: string;
  /** k is a kick, s a snare and h a hi-hat. */
  drums: string;
  /** Of the arpeggio and the melody. */
  wave: OscillatorType;
}

const MINOR = [0, 2, 3, 5, 7, 8, 10];

export const TRACKS: Record<WorldId, Track> = {
  neon: {
    beatsPerMinute: 112,
    root: 33,
    scale: MINOR,
    chords: [0, 5, 2, 6],
    bass: '0.070.070.070.07',
    arpeggio: '0247024702470242',
    melody: '4.....7...6.4...5.....4...2.....4.....2...4.6...6.......3...1...',
    drums: 'k.h.s.h.k.h.s.hh',
    wave: 'sawtooth',
  },
  reef: {
    beatsPerMinute: 84,
    root: 41,
    scale: [0, 2, 4, 6, 7, 9, 11],
    chords: [0, 1, 5, 4],
    bass: '0.....4...0.....',
    arpeggio: '0.4.6.8..6.4.2..',
    melody: '6.......4...2...3.......5.......7.....6.5...2...4...............',
    drums: 'k.....h...k.h...',
    wave: 'sine',
  },
  dunes: {
    beatsPerMinute: 98,
    root: 38,
    scale: [0, 1, 4, 5, 7, 8, 10],
    chords: [0, 1, 0, 6],
    bass: '0..0..4.0...7.4.',
    arpeggio: '0.12.4.20.12.45.',
    melody: '4...545.4...2...3...212.1.......2.3.4...7...545.3...1...0.......',
    drums: 'k.hs..s.k.h.s.hh',
    wave: 'triangle',
  },
  aurora: {
    beatsPerMinute: 74,
    root: 40,
    scale: [0, 2, 3, 5, 7, 9, 10],
    chords: [0, 2, 6, 3],
    bass: '0.........4.....',
    arpeggio: '7..4..8..4..9.4.',
    melody: '7.......8...9...6.......4.......8.......6...3...5...............',
    drums: 'k.......h.....h.',
    wave: 'sine',
  },
  forge: {
    beatsPerMinute: 128,
    root: 36,
    scale: [0, 1, 3, 5, 7, 8, 10],
    chords: [0, 0, 5, 1],
    bass: '00.000.700.007.0',
    arpeggio: '0..4..7.0..4.1..',
    melody: '7.....7.8...7...4.....4.6...4...5.....7.9...7...8...5...3...1...',
    drums: 'khh.s.hkk.hks.hs',
    wave: 'square',
  },
  orbit: {
    beatsPerMinute: 120,
    root: 35,
    scale: MINOR,
    chords: [0, 3, 5, 4],
    bass: '..0...0...0...07',
    arpeggio: '0479740247974024',
    melody: '9.......8...7...7.......5.......4...5...7...9...8.......6.......',
    drums: 'k.h.k.h.k.h.k.hs',
    wave: 'triangle',
  },
};
