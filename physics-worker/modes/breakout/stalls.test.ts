import { expect, test } from 'vitest';
import { onEveryEngine } from '../../testing/worlds';
import { levelWith, play } from './testing/rig';

/** A closed steel box about (x, 30). */
function cage(level, x) {
  const beam = { width: 7, height: 0.6 };
  for (const side of [-1, 1]) {
    level.put('E', x, 30 + 3 * side, beam);
    level.put('E', x + 3 * side, 30, { ...beam, angle: Math.PI / 2 });
  }
}

onEveryEngine(({ engine }) => {
  test('a ball that is launched level under the ceiling is down at the paddle within 9 s', () => {
    const rig = play(engine, levelWith());
    rig.throwBall([0, 45], [1, 0]);
    expect(rig.runUntil(() => rig.ball.position[1] < 4, 20)).toBeLessThan(9);
  });

  test('a ball that goes straight up and down leaves its line within 12 s', () => {
    const rig = play(
      engine,
      levelWith((level) => [8, 10, 12].forEach((x) => level.put('d', x, 10))),
    );
    rig.throwBall([0, 10], [0, 1]);
    const seconds = rig.runUntil(() => Math.abs(rig.ball.position[0]) > 1, 20);
    expect(seconds).toBeGreaterThan(8);
    expect(seconds).toBeLessThan(12);
  });

  test('a ball that is shut in comes back to the paddle, at no cost', () => {
    const rig = play(
      engine,
      levelWith((level) => cage(level, 0)),
    );
    rig.throwBall([0, 30], [1, 2]);
    expect(rig.runUntilCue('recall', 30)).toBeNear(18, 0.1);
    expect([rig.ball.position[1] < 5, rig.status.lives, rig.game.tally.escapes]).toEqual([
      true,
      3,
      0,
    ]);
    rig.runUntilCue('serve', 3.1);
  });

  test('the last brick draws the ball to itself', () => {
    const rig = play(
      engine,
      levelWith((level) => level.put('d', 11, 44), { keeper: false }),
    );
    rig.throwBall([-6, 10], [0, 1]);
    // A player who only ever returns the ball with the middle of the paddle.
    const follow = () => rig.send({ type: 'aim', x: rig.ball?.position[0] ?? 0 });
    expect(rig.runUntil(() => (follow(), rig.status.phase === 'victory'), 60)).toBeLessThan(15);
  });

  test('a level whose brick is walled in can be left after 25 s, and not before', () => {
    const walled = levelWith((level) => (cage(level, 6), level.put('d', 6, 30)), { keeper: false });
    const rig = play(engine, [walled, walled], { autoplay: 'mouse' });
    rig.run(24);
    rig.send({ type: 'next' });
    expect(rig.status).toMatchObject({ level: 0, canLeave: false });
    rig.runUntil(() => rig.status.canLeave, 6);
    rig.send({ type: 'next' });
    expect(rig.status).toMatchObject({ level: 1, phase: 'serve', score: 0 });
  });

  test('a level with walls can also be left once 80% of it is cleared', () => {
    const rig = play(
      engine,
      levelWith((level) => [...'ddddE'].forEach((symbol, i) => level.put(symbol, 3 * i - 6, 30))),
    );
    const offers = [-6, -3, 0, 3].map((x) => (rig.strike(x, 30), rig.status.canLeave));
    expect(offers).toEqual([false, false, false, true]);
  });

  test.each([-1, 1])('the paddle cannot squeeze the ball through a wall (side %d)', (side) => {
    const rig = play(engine, levelWith(), { from: { lives: 99 } });
    for (let i = 0; i < 40; i++) {
      rig.send({ type: 'aim', x: 6 * side });
      rig.wait(0.1);
      rig.throwBall([side * (11.5 + (i % 8) / 5), 3 + (i % 5) / 4], [side * ((i % 3) - 1), -0.3]);
      rig.send({ type: 'aim', x: 100 * side });
      rig.run(0.5, () => expect(Math.abs(rig.ball.position[0])).toBeLessThan(13.3));
    }
    expect(rig.game.tally.escapes).toBe(0);
  });

  test.each([
    ['left wall', [-12.2, 30], [-13, 28], [0, 1], 3],
    ['right wall', [12.2, 30], [13, 28], [0, 1], -3],
    ['ceiling', [0, 46.7], [-2, 47.5], [1, 0], 3],
  ])('a turning brick cannot squeeze the ball through the %s', (_, [x, y], from, heading, spin) => {
    for (const turn of [spin, -spin]) {
      const rig = play(
        engine,
        levelWith((level) => level.put('E', x, y, { spin: turn })),
        { from: { lives: 99 } },
      );
      for (let i = 0; i < 40; i++) {
        rig.throwBall(from, heading);
        rig.run(0.33);
      }
      expect([rig.cues('knock').length > 20, rig.game.tally.escapes]).toEqual([true, 0]);
    }
  });
});
