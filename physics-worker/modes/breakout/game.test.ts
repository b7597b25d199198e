import { expect, test } from 'vitest';
import { length } from '../../../core/math/vectors';
import { checkpointSchema } from '../../../core/contracts/breakout/game';
import { onDefaultEngine } from '../../testing/worlds';
import { campaign } from './campaign';
import { levelWith, play } from './testing/rig';

const ONE_BRICK = levelWith((level) => level.put('d', 0, 30), { keeper: false });
const END_SCREEN = levelWith((level) => level.put('E', 0, 30), { keeper: false });

onDefaultEngine(({ engine }) => {
  const phases = (rig) =>
    rig.events
      .filter(({ status }) => status)
      .map(({ status }) => status.phase)
      .filter((phase, i, all) => phase !== all[i - 1]);
  const lastCheckpoint = (rig) => rig.events.findLast(({ checkpoint }) => checkpoint).checkpoint;
  function loseBall(rig) {
    rig.throwBall([9, 2], [0, -1]);
    rig.runUntilCue('life-lost');
  }

  test('a ball below y = 0 costs a life and ends all effects; the last one ends the game', () => {
    const rig = play(engine, ONE_BRICK);
    for (const bonus of ['longer', 'darkness']) rig.round.catchBonus(bonus);
    loseBall(rig);
    expect(rig.cues('life-lost')[0].y).toBeNear(-0.09, 0.09);
    expect([rig.status.lives, rig.status.effects, rig.round.paddle.width]).toEqual([2, [], 5]);
    loseBall(rig);
    loseBall(rig);
    rig.send({ type: 'fire' });
    rig.send({ type: 'next' });
    rig.run(1);
    expect(phases(rig)).toEqual(['serve', 'play', 'serve', 'play', 'serve', 'play', 'game-over']);
  });

  test('the last brick clears a level, end screens are passed over, and the last level is victory', () => {
    const rig = play(engine, [END_SCREEN, ONE_BRICK, END_SCREEN, ONE_BRICK, END_SCREEN]);
    rig.send({ type: 'next' });
    rig.strike(0, 30);
    expect(rig.status).toMatchObject({ phase: 'cleared', level: 1, score: 100 + 3 * 500 });
    expect(lastCheckpoint(rig)).toEqual({ level: 3, score: 1600, lives: 3 });
    rig.run(1);
    rig.send({ type: 'next' });
    expect(rig.status).toMatchObject({ phase: 'serve', level: 3, score: 1600, bricksLeft: 1 });
    expect(rig.world.bodyCount).toBe(4);
    rig.strike(0, 30);
    expect(phases(rig)).toEqual(['serve', 'play', 'cleared', 'serve', 'play', 'victory']);
  });

  test('a combo multiplies points until a ball touches the paddle', () => {
    const places = [-9, -6, -3, 0, 3, 6];
    const rig = play(
      engine,
      levelWith((level) => places.forEach((x) => level.put('d', x, 30))),
    );
    for (const x of places.slice(1)) rig.strike(x, 30);
    rig.throwBall([0, 6], [0, -1]);
    rig.runUntilCue('paddle');
    rig.strike(places[0], 30);
    expect(rig.cues('break').map(({ points }) => points)).toEqual([100, 100, 100, 200, 200, 100]);
  });

  test.each([
    ['easy', 5, 0.8, 6.25],
    ['normal', 3, 1, 5],
    ['hard', 2, 1.25, 4],
  ])('%s has %d lives, %d of the speed and a paddle of %d m', (difficulty, lives, speed, width) => {
    const rig = play(engine, ONE_BRICK, { difficulty });
    rig.send({ type: 'fire' });
    rig.session.tick();
    expect([
      rig.status.lives,
      length(rig.velocity) / ONE_BRICK.ballSpeed,
      rig.round.paddle.width,
    ]).toBeNear([lives, speed, width], 1e-5);
  });

  test.each(['Classic', 'Windmill', 'Bead Curtain', 'Wrecking Ball'])(
    '%s goes on from a checkpoint with its bricks as they were',
    (name) => {
      const { levels } = campaign();
      const level = levels.findIndex((other) => other.name === name);
      const first = play(engine, levels, { from: { level }, autoplay: 'mouse' });
      first.runUntil(() => first.cues('break').length >= 3, 60);
      first.send({ type: 'save' });
      const from = checkpointSchema.parse(JSON.parse(JSON.stringify(lastCheckpoint(first))));

      const second = play(engine, levels, { from });
      const { score, lives, bricksLeft } = first.status;
      expect(second.status).toMatchObject({ phase: 'serve', level, score, lives, bricksLeft });
      const layout = (rig) =>
        rig.round.field
          .snapshot()
          .flatMap(({ id, hits, x, y, angle = 0 }) => [id, hits, x, y, Math.sin(angle)]);
      expect(layout(second)).toBeNear(layout(first), 1e-4);
      const ropes = (rig) => rig.events.findLast(({ ropes }) => ropes).ropes.length;
      expect(ropes(second)).toBe(ropes(first));
    },
  );
});
