import { expect, test } from 'vitest';
import { onEveryEngine } from '../../testing/worlds';
import { levelWith, play } from './testing/rig';

const STAGED = levelWith(
  (level) => {
    level.put('d', -6, 30);
    level.put('e', 0, 30, { stage: 2 });
    level.put('E', 6, 30, { stage: 2 });
    level.put('f', 0, 40, { stage: 4 });
  },
  { keeper: false },
);

onEveryEngine(({ engine }) => {
  test('a stage is armoured until the one before is cleared, and then its gates give way', () => {
    const rig = play(engine, STAGED);
    rig.strike(0, 30);
    expect(rig.status.bricksLeft).toBe(3);
    expect(rig.round.field.snapshot()).toEqual(STAGED.bricks);

    rig.strike(-6, 30);
    expect(rig.bricks().map(({ kind }) => kind)).toEqual(['plain', 'wall']);
    expect(rig.bricks()[0].color).toBe(STAGED.bricks[1].color);

    const saved = play(engine, STAGED, { from: { bricks: rig.round.field.snapshot() } });
    saved.strike(0, 30);
    saved.strike(0, 40);
    expect([...rig.cues('stage'), ...saved.cues('stage')].map(({ stage }) => stage)).toEqual([
      2, 4,
    ]);
    expect(saved.status.phase).toBe('victory');
  });

  test('a spring bounces at its frequency, and a saved game keeps its length at rest', () => {
    const joints = [{ type: 'spring', to: [0, 36], frequency: 0.5 }];
    const rig = play(
      engine,
      levelWith((level) => level.put('d', 0, 30, { loose: 'falls', joints })),
    );
    rig.run(1);
    const [{ y, joints: saved }] = rig.round.field.snapshot();
    // After half a period it is twice its sag below where it started.
    expect(30 - y).toBeCloseTo((2 * 18) / Math.PI ** 2, 0);
    expect(saved).toEqual([{ ...joints[0], length: 6 }]);
  });
});
