import { expect, test } from 'vitest';
import { length } from '../../../core/math/vectors';
import { BONUS_IDS, BONUSES } from '../../../core/contracts/breakout/bonuses';
import { onDefaultEngine } from '../../testing/worlds';
import { levelWith, play } from './testing/rig';

const SPEED = Math.hypot(15, 15);

onDefaultEngine(({ engine }) => {
  function having(bonuses, build) {
    const rig = play(engine, levelWith(build));
    for (const bonus of [bonuses].flat()) rig.round.catchBonus(bonus);
    return rig;
  }
  const effects = (rig) =>
    Object.fromEntries(rig.status.effects.map(({ bonus, seconds }) => [bonus, seconds]));

  test('a broken brick drops its bonus, which the paddle catches once, or misses', () => {
    const rig = having([], (level) => [0, 8].map((x) => level.put('d', x, 12, { bonus: 'life' })));
    rig.strike(0, 12);
    rig.strike(8, 12);
    rig.wait(2);
    expect([rig.cues('catch').length, rig.status.lives, rig.round.drops.all()]).toEqual([1, 4, []]);
  });

  test('a paddle that swoops in from the side catches a drop too', () => {
    const rig = having([]);
    rig.round.drops.release('life', [9, 3, 0]);
    rig.send({ type: 'aim', x: 9 });
    rig.run(0.1);
    expect(rig.status.lives).toBe(4);
  });

  test.each([200, 500, 1000, 2000, 5000, 10_000].map((points, i) => [String(i), points]))(
    '%s gives %d points',
    (symbol, points) => {
      expect(having(BONUS_IDS.find((id) => BONUSES[id].symbol === symbol)).status.score).toBe(
        points,
      );
    },
  );

  test.each(
    Object.entries({
      g: 20,
      s: 20,
      m: 5,
      '*': 10,
      w: 10,
      p: 5,
      '<': 20,
      '}': 20,
      W: 10,
      f: 1,
      '>': 20,
      d: 20,
      c: 10,
      '~': 20,
      '{': 20,
    }),
  )('%s lasts %d s', (symbol, seconds) => {
    const bonus = BONUS_IDS.find((id) => BONUSES[id].symbol === symbol);
    const rig = having(bonus);
    rig.run(seconds - 0.05);
    expect(effects(rig)).toEqual({ [bonus]: 1 });
    rig.run(0.1);
    expect(effects(rig)).toEqual({});
  });

  test('catching an effect again adds its time, except for ice; rivals replace each other', () => {
    expect(effects(having(['gun', 'gun', 'frozen', 'frozen']))).toEqual({ gun: 10, frozen: 1 });
    expect(
      effects(having(['energy', 'explosive', 'weak', 'slow', 'fast', 'attractBad', 'attractGood'])),
    ).toEqual({ weak: 10, fast: 20, attractGood: 20 });
  });

  test('extra time adds 7 s to all effects, and "!" ends them', () => {
    expect(effects(having(['gun', 'darkness', 'time']))).toEqual({ gun: 12, darkness: 27 });
    expect(effects(having(['gun', 'darkness', 'cancel']))).toEqual({});
  });

  test('a surprise turns out to be one of the others', () => {
    const outcomes = having(Array(40).fill('random'))
      .cues('catch')
      .map(({ bonus }) => bonus);
    expect(new Set(outcomes).size).toBeGreaterThan(10);
    expect(outcomes).not.toContain('random');
  });

  test('a joker applies each falling good drop twice, and removes the rest', () => {
    const rig = having([]);
    for (const bonus of ['points500', 'life', 'frozen', 'joker'])
      rig.round.drops.release(bonus, [9, 30, 0]);
    rig.round.catchBonus('joker');
    expect([rig.status.score, rig.status.lives, effects(rig), rig.round.drops.all()]).toEqual([
      1000,
      5,
      {},
      [],
    ]);
  });

  test('in a gold shower, plain bricks drop 1,000 points', () => {
    const rig = having('gold', (level) => (level.put('d', 0, 30), level.put('a', 6, 30)));
    rig.strike(0, 30);
    rig.strike(6, 30);
    expect(rig.round.drops.all()).toMatchObject([{ bonus: 'points1000' }]);
  });

  test.each([
    ['longer', 3.3, true],
    [[], 3.3, false],
    [[], 2.6, true],
    ['shorter', 2.6, false],
  ])('with %j, a ball %d m from the middle is returned: %s', (bonus, x, returned) => {
    const rig = having(bonus);
    rig.throwBall([x, 6], [0, -1]);
    rig.run(0.5);
    expect(rig.status.lives).toBe(returned ? 3 : 2);
  });

  test('with an extra ball, losing one costs no life', () => {
    const rig = having('ball');
    rig.throwBall([8, 3], [0, -1]);
    rig.run(0.3);
    expect([rig.round.balls.all.length, rig.status.lives, rig.cues('ball-lost').length]).toEqual([
      1, 3, 1,
    ]);
  });

  test('a sticky paddle carries the ball until it is fired, from the zone where it stuck', () => {
    const rig = having('sticky');
    rig.throwBall([-1.4, 6], [0, -1]);
    rig.run(0.5);
    rig.send({ type: 'aim', x: 5 });
    rig.run(1);
    expect(rig.ball.position).toBeNear([3.6, 4.05, 0], 0.02);
    rig.send({ type: 'fire' });
    rig.session.tick();
    expect(rig.velocity).toBeNear([-15, 15, 0], 1e-4);
  });

  test('an energy ball goes through all but E', () => {
    const rig = having('energy', (level) =>
      [...'c#@vE'].forEach((symbol, i) => level.put(symbol, 0, 20 + i)),
    );
    rig.throwBall([0, 17], [0, 1]);
    rig.runUntilCue('knock');
    expect(rig.cues('break').map(({ y }) => y)).toEqual([20, 21, 22, 23]);
    expect(rig.velocity).toBeNear([0, -SPEED, 0], 0.1);
  });

  test('an explosive ball takes a brick and its neighbours', () => {
    const rig = having('explosive', (level) => [-2, 0, 2, 4].forEach((x) => level.put('c', x, 30)));
    rig.strike(0, 30);
    rig.wait(0.2);
    expect(rig.cues('break').map(({ x }) => x)).toEqual([0, -2, 2]);
  });

  test('a weak ball does nothing in about 40% of its hits', () => {
    const rig = having([], (level) => level.put('c', 0, 30));
    const [brick] = rig.round.field.all();
    const duds = Array.from({ length: 300 }, () => {
      rig.round.catchBonus('weak');
      rig.round.field.change(brick, { hits: 3 });
      rig.strike(0, 30);
      return brick.def.hits === 3;
    });
    expect(duds.filter(Boolean).length / 300).toBeNear(0.4, 0.08);
  });

  test('a safety floor returns the ball while it lasts', () => {
    const rig = having('floor');
    rig.throwBall([8, 5], [0, -1]);
    rig.run(0.5);
    expect(rig.velocity).toBeNear([0, SPEED, 0], 1e-4);
    rig.wait(10);
    rig.throwBall([8, 5], [0, -1]);
    rig.run(0.5);
    expect(rig.status.lives).toBe(2);
  });

  test.each([
    ['gun', 2],
    [[], 3],
  ])('with %j, firing leaves the brick above with %d hits', (bonus, hits) => {
    const rig = having(bonus, (level) => level.put('c', 0, 20));
    rig.send({ type: 'fire' });
    rig.wait(1);
    expect(rig.bricks()[0].hits).toBe(hits);
  });

  test.each([
    ['slow', 0.65],
    ['fast', 1.45],
  ])('a %s ball has %d of its speed', (bonus, factor) => {
    const rig = having(bonus);
    rig.throwBall([0, 10], [0, 1]);
    rig.run(0.5);
    expect([length(rig.velocity), 2 * (rig.ball.position[1] - 10)]).toBeNear(
      [factor * SPEED, factor * SPEED],
      0.01,
    );
  });

  test.each([
    ['attractGood', 'life'],
    ['attractBad', 'darkness'],
  ])('%s pulls only %s to the paddle', (magnet, caught) => {
    const rig = having(magnet);
    for (const bonus of ['life', 'darkness']) rig.round.drops.release(bonus, [10, 20, 0]);
    rig.run(3);
    expect(rig.cues('catch').map(({ bonus }) => bonus)).toEqual([magnet, caught]);
  });

  test('a frozen paddle does not move until it thaws', () => {
    const rig = having('frozen');
    rig.send({ type: 'aim', x: 5 });
    expect([0.9, 0.3].map((seconds) => (rig.run(seconds), rig.paddleX))).toBeNear([0, 5], 1e-3);
  });

  test('with random bounces, a wall sends the ball anywhere but into itself', () => {
    const rig = having('chaos');
    const velocities = Array.from(
      { length: 10 },
      () => (rig.throwBall([12, 20], [1, 1]), rig.runUntilCue('wall'), rig.velocity),
    );
    expect(velocities.every(([x]) => x < 0)).toBe(true);
    expect(new Set(velocities.map(([, y]) => Math.sign(y))).size).toBe(2);
  });

  test.each([
    [0, 2],
    [0.2, 3],
  ])('a ghost paddle that steers by %d leaves %d lives', (direction, lives) => {
    const rig = having('ghost');
    rig.run(0.5);
    rig.send({ type: 'steer', direction });
    rig.throwBall([0.5, 7], [0, -1]);
    rig.run(0.5);
    expect(rig.status.lives).toBe(lives);
  });
});
