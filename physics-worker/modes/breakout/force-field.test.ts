import { expect, test } from 'vitest';
import { length } from '../../../core/math/vectors';
import { readLevelSet } from '../../../core/formats/levels/level-set';
import { setText } from '../../testing/level-sets';
import { onDefaultEngine, onEveryEngine } from '../../testing/worlds';
import { classicLevel, levelWith, play } from './testing/rig';

/** Serves, and waits until the press that served is over. */
function served(engine, level = levelWith()) {
  const rig = play(engine, level);
  rig.send({ type: 'fire' });
  rig.wait(0.2);
  return rig;
}
const hold = (rig, direction) => rig.send({ type: 'force', direction });

onEveryEngine(({ engine }) => {
  test.each([1, -1])(
    'a field of %d moves the loose bricks in its cone, even sleeping ones',
    (direction) => {
      const rig = served(
        engine,
        levelWith((level) => [0, 12].forEach((x) => level.put('d', x, 20, { loose: 'floats' }))),
      );
      rig.wait(3);
      hold(rig, direction);
      rig.wait(0.7);
      const [inside, outside] = rig.round.field.snapshot();
      expect(direction * (inside.y - 20)).toBeGreaterThan(1);
      expect([outside.x, outside.y]).toBeNear([12, 20], 1e-3);
    },
  );
});

onDefaultEngine(({ engine }) => {
  test.each([1, -1])('a field of %d bends the ball and leaves its speed', (direction) => {
    const rig = served(engine);
    rig.throwBall([3, 25], [0, -1]);
    hold(rig, direction);
    rig.run(0.3);
    expect(direction * rig.velocity[0]).toBeGreaterThan(2);
    expect(length(rig.velocity)).toBeNear(rig.round.balls.speed, 1e-3);
  });

  test('a pull brings in a drop that would have missed, and a push keeps one in the court', () => {
    const rig = served(engine);
    rig.round.drops.release('life', [7, 22, 0]);
    hold(rig, -1);
    rig.wait(1.2);
    expect(rig.status.lives).toBe(4);

    rig.round.drops.release('life', [12, 46, 0]);
    hold(rig, 1);
    rig.wait(0.45);
    const [x, y] = rig.world.stateOf(rig.round.drops.all()[0].body).position;
    expect([x, y]).toBeNear([12.7, 47.2], 0.15);
  });

  test('the charge runs out, comes back, and works again only once the control is let go', () => {
    const rig = served(engine);
    hold(rig, 1);
    rig.wait(1);
    expect(rig.status.force.charge).toBeNear(0.5, 0.03);
    rig.wait(1 + 0.5 + 4);
    expect(rig.status.force.direction).toBe(0);
    expect(rig.status.force.charge).toBeNear(0.5, 0.03);
    hold(rig, 0);
    hold(rig, 1);
    rig.wait(0.1);
    expect(rig.status.force.direction).toBe(1);
  });

  test('neither before the serve nor with the press that serves does it act', () => {
    const rig = play(engine, levelWith());
    hold(rig, 1);
    rig.run(0.5);
    rig.send({ type: 'fire' });
    rig.run(0.5);
    expect(rig.status.force).toEqual({ direction: 0, charge: 1 });
  });

  test.each([
    ['Classic', classicLevel()],
    ['an LBreakout set', readLevelSet('Set', new TextEncoder().encode(setText({}))).levels[0]],
  ])('%s has no field', (_, level) => {
    const rig = served(engine, level);
    rig.throwBall([3, 12], [0, -1]);
    hold(rig, 1);
    rig.run(0.2);
    expect([rig.status.force, Math.abs(rig.velocity[0])]).toEqual([undefined, 0]);
  });
});
