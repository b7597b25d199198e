import { expect, test } from 'vitest';
import { DEGREE } from '../../../core/math/scalars';
import { length } from '../../../core/math/vectors';
import { ZONE_ANGLES } from '../../../core/contracts/breakout/court';
import { createFrameBuffer, FrameReader } from '../../../core/contracts/frame';
import { Publisher } from '../../simulation/publisher';
import { onEveryEngine } from '../../testing/worlds';
import { classicLevel, levelWith, play } from './testing/rig';

const SPEED = Math.hypot(15, 15);
const degreesOf = ([x, y]) => Math.atan2(x, y) / DEGREE;

test('outwards from the middle the zones are straight up, steep, at 45° and shallow', () => {
  const [middle, steep, diagonal, shallow] = ZONE_ANGLES.slice(3);
  expect([middle, steep < 30, diagonal, shallow > 60]).toEqual([0, true, 45, true]);
  expect(ZONE_ANGLES.slice(0, 3)).toEqual([-shallow, -diagonal, -steep]);
});

onEveryEngine(({ engine }) => {
  test.each(['easy', 'normal', 'hard'])(
    'on %s, Classic has its exact sizes and the ball leaves at (15, 15)',
    (difficulty) => {
      const level = classicLevel();
      const rig = play(engine, level, { difficulty });
      expect([level.height, rig.round.paddle.width]).toEqual([48, 5]);
      expect(
        level.bricks.every(({ width, height, spin }) => width === 2 && height === 1 && spin !== 0),
      ).toBe(true);
      rig.send({ type: 'fire' });
      const [x, y] = rig.ball.position;
      rig.run(0.5);
      expect(rig.velocity).toBeNear([15, 15, 0], 1e-5);
      expect(rig.ball.position).toBeNear([x + 7.5, y + 7.5, 0], 1e-3);
    },
  );

  test.each(ZONE_ANGLES.map((degrees, zone) => [zone, degrees]))(
    'zone %d sends the ball off at %d°, from wherever it came',
    (zone, degrees) => {
      const rig = play(engine, levelWith());
      for (const within of [0.25, 0.75]) {
        for (const slant of [-1, 0, 1]) {
          const x = -2.5 + ((zone + within) * 5) / 7;
          rig.throwBall([x - slant * 0.3, 4.3], [slant, -1]);
          rig.runUntilCue('paddle');
          expect([degreesOf(rig.velocity), length(rig.velocity)]).toBeNear([degrees, SPEED], 1e-3);
        }
      }
    },
  );

  test.each([-1, 1])(
    "a hit on the paddle's end only reverses the horizontal direction (side %d)",
    (side) => {
      const rig = play(engine, levelWith());
      rig.throwBall([5 * side, 3.7], [-4 * side, -1]);
      rig.runUntilCue('paddle');
      expect(rig.velocity).toBeNear(
        [(4 * side * SPEED) / Math.sqrt(17), -SPEED / Math.sqrt(17), 0],
        1e-4,
      );
    },
  );

  test.each([
    ['left wall', [-10, 20], [-3, 4], [3, 4]],
    ['right wall', [10, 20], [3, -4], [-3, -4]],
    ['ceiling', [0, 44], [4, 3], [4, -3]],
  ])('the %s mirrors the ball and pops', (_, from, heading, [x, y]) => {
    const rig = play(engine, levelWith());
    rig.throwBall(from, heading);
    rig.runUntilCue('wall');
    expect(rig.velocity).toBeNear([(x * SPEED) / 5, (y * SPEED) / 5, 0], 1e-4);
  });

  test('a ball into the corner comes straight back', () => {
    const rig = play(engine, levelWith());
    rig.throwBall([10, 44.5], [1, 1]);
    rig.run(0.4);
    expect(rig.velocity).toBeNear([-15, -15, 0], 1e-4);
  });

  test.each([0, 15, -30])(
    'a brick tilted by %d° mirrors the ball in its face, leaves, and scores once',
    (tilt) => {
      const rig = play(
        engine,
        levelWith((level) => level.put('d', 0, 30, { angle: tilt * DEGREE })),
      );
      const [{ body }] = rig.round.field.all();
      rig.strike(0, 29);
      expect(degreesOf(rig.velocity.map((part) => -part))).toBeNear(-2 * tilt, 0.5);
      rig.run(0.5);
      expect([rig.world.has(body), rig.status.score, rig.cues('break').length]).toEqual([
        false,
        100,
        1,
      ]);
    },
  );

  test("a turning brick's collider turns with it", () => {
    const headings = [0, 0.5].map((delay) => {
      const rig = play(
        engine,
        levelWith((level) => level.put('d', 0, 30, { spin: 0.7 })),
      );
      rig.run(delay);
      rig.strike(0, 30);
      return degreesOf(rig.velocity.map((part) => -part));
    });
    expect(headings[1] - headings[0]).toBeNear((-2 * 0.35) / DEGREE, 3);
  });

  test('the ball really spins after a slanted hit', () => {
    const rig = play(engine, levelWith());
    rig.throwBall([10, 20], [1, 1]);
    rig.runUntilCue('wall');
    const [x, y, z] = rig.world.stateOf(rig.ball.body).angularVelocity;
    expect([x, y]).toBeNear([0, 0], 1e-6);
    expect(z).toBeLessThan(-5);
  });

  test('a fast ball rebounds from a brick at each of 100 starting offsets', () => {
    const rig = play(
      engine,
      levelWith((level) => level.put('E', 0, 30)),
      { difficulty: 'hard' },
    );
    for (let i = 0; i < 100; i++) {
      rig.round.catchBonus('fast');
      rig.throwBall([0.2, 27 + i / 100], [0, 1]);
      rig.runUntilCue('knock', 0.2);
      expect(rig.velocity[1]).toBeLessThan(-35);
    }
  });

  test('the paddle is where the mouse is after one tick, even after standing idle', () => {
    const rig = play(engine, levelWith());
    rig.run(5);
    rig.send({ type: 'aim', x: 1.5 });
    rig.session.tick();
    expect(rig.paddleX).toBeNear(1.5, 1e-4);
    rig.send({ type: 'aim', x: 100 });
    rig.run(0.1);
    expect([rig.paddleX, rig.ball.position[0]]).toBeNear([11, 11], 1e-3);
  });

  test('the same bricks are hit whether frames are read 15 or 144 times a second', () => {
    const [slow, fast] = [15, 144].map((fps) => {
      const rig = play(engine, classicLevel(), { autoplay: 'mouse' });
      const buffer = createFrameBuffer(rig.world.def.capacity);
      const [publisher, reader] = [new Publisher(buffer), new FrameReader(buffer)];
      let frames = 0;
      rig.run(20, () => {
        publisher.publish(rig.session);
        for (; frames < (rig.session.tickCount / 120) * fps; frames++) reader.read();
      });
      return rig.cues('break');
    });
    expect(slow.length).toBeGreaterThan(3);
    expect(fast).toEqual(slow);
  });
});
