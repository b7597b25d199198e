import { expect, test } from 'vitest';
import { WORLD_IDS } from '../../../../core/contracts/breakout/worlds';
import { notesAt, STEPS_A_BAR } from './arrangement';
import { TRACKS } from './tracks';

test.each(WORLD_IDS)(
  'the music of %s has whole bars, every voice, and notes in its key',
  (world) => {
    const track = TRACKS[world];
    const { bass, arpeggio, drums, melody, root, scale } = track;
    expect([bass, arpeggio, drums, melody].map(({ length }) => length / STEPS_A_BAR)).toEqual([
      1, 1, 1, 4,
    ]);

    const notes = Array.from({ length: 24 * STEPS_A_BAR }, (_, step) =>
      notesAt(track, step),
    ).flat();
    expect(notes.map(({ voice }) => voice)).toEqual(
      expect.arrayContaining(['pad', 'bass', 'arpeggio', 'melody', 'kick', 'hat']),
    );
    const semitones = notes
      .filter(({ pitch }) => pitch !== 0)
      .map(({ pitch }) => Math.round(12 * Math.log2(pitch / 440) + 69 - root) % 12);
    expect(scale).toEqual(expect.arrayContaining([...new Set(semitones)]));
  },
);
