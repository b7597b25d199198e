import type { Track } from './tracks';

export const STEPS_A_BAR = 16;
const BARS_A_VERSE = 4;

export interface Note {
  voice: 'pad' | 'bass' | 'arpeggio' | 'melody' | 'kick' | 'snare' | 'hat';
  /** In Hz. 0 for a drum. */
  pitch: number;
  /** In sixteenths. */
  length: number;
}

const DRUMS: Partial<Record<string, Note['voice']>> = { k: 'kick', s: 'snare', h: 'hat' };

/** Who joins the pad and the bass in each verse, so that a track builds up and breathes. */
const VERSES = [
  ['arpeggio'],
  ['arpeggio', 'drums'],
  ['arpeggio', 'drums', 'melody'],
  ['drums', 'melody'],
  ['arpeggio', 'drums', 'melody'],
  ['melody'],
];

/** The notes that begin at a step. */
export function notesAt(track: Track, step: number): Note[] {
  const { root, scale, chords } = track;
  const bar = Math.floor(step / STEPS_A_BAR);
  const chord = chords[bar % chords.length];
  const players = VERSES[Math.floor(bar / BARS_A_VERSE) % VERSES.length];
  const symbolIn = (pattern: string): string => pattern[step % pattern.length];

  function note(voice: Note['voice'], degree: number, octave: number, length: number): Note {
    const semitones =
      12 * (octave + Math.floor(degree / scale.length)) + scale[degree % scale.length];
    return { voice, length, pitch: 440 * 2 ** ((root + semitones - 69) / 12) };
  }
  function line(
    voice: 'bass' | 'arpeggio' | 'melody',
    base: number,
    octave: number,
    length: number,
  ): Note[] {
    const symbol = symbolIn(track[voice]);
    const plays = symbol !== '.' && (voice === 'bass' || players.includes(voice));
    return plays ? [note(voice, base + Number(symbol), octave, length)] : [];
  }

  const triad = step % STEPS_A_BAR === 0 ? [0, 2, 4] : [];
  const drum = players.includes('drums') ? DRUMS[symbolIn(track.drums)] : undefined;
  return [
    ...triad.map((degree) => note('pad', (chord + degree) % scale.length, 2, STEPS_A_BAR + 4)),
    ...line('bass', chord, 0, 3),
    ...line('arpeggio', chord, 2, 2),
    ...line('melody', 0, 3, 8),
    ...(drum ? [{ voice: drum, pitch: 0, length: drum === 'hat' ? 0.5 : 2 }] : []),
  ];
}
