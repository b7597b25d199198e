import { expect, test } from 'vitest';
import { rankOf } from '../../../core/contracts/breakout/cascades';
import { checkpointSchema } from '../../../core/contracts/breakout/game';
import { goalsOf, medalsOf } from '../../../core/contracts/breakout/medals';
import { onDefaultEngine } from '../../testing/worlds';
import { levelWith, play } from './testing/rig';

const PLACES = [-3, -1, 1, 3];
const row = (symbol, details) =>
  levelWith((level) => PLACES.forEach((x) => level.put(symbol, 1.01 * x, 30, details)));
const TWO_BRICKS = levelWith((level) => [-5, 5].forEach((x) => level.put('d', x, 30)), {
  keeper: false,
});

onDefaultEngine(({ engine }) => {
  const points = (rig) => rig.cues('break').map(({ points }) => points);
  function checkpointOf(rig) {
    rig.send({ type: 'save' });
    const { checkpoint } = rig.events.findLast(({ checkpoint }) => checkpoint);
    return checkpointSchema.parse(JSON.parse(JSON.stringify(checkpoint)));
  }
  function loseBall(rig) {
    rig.throwBall([9, 2], [0, -1]);
    rig.runUntilCue('life-lost');
  }

  test('a collapse is named and pays more with each brick, until it ends', () => {
    const rig = play(engine, row('d', { loose: 'falls' }));
    rig.runUntilCue('break');
    rig.run(0.1);
    expect(points(rig)).toEqual([2100, 3100, 4100, 5100]);
    expect(rig.status.cascade).toEqual({ kind: 'collapse', bricks: 4, points: rig.status.score });
    expect(rankOf(rig.status.cascade).name).toBe('Collapse');
    rig.run(2);
    expect(rig.status.cascade).toBeUndefined();
  });

  test('so is a chain reaction, from the first brick that the ball did not break', () => {
    const rig = play(engine, row('*'));
    rig.strike(-3, 30);
    rig.wait(1);
    expect(points(rig)).toEqual([200, 300, 325, 350]);
    expect(rig.status.cascade).toEqual({ kind: 'chain', bricks: 3, points: 975 });
  });

  test('without the field, both score as they do in LBreakout sets', () => {
    const rig = play(engine, { ...row('*'), hasField: false });
    rig.strike(-3, 30);
    rig.wait(1);
    expect([points(rig), rig.status.cascade]).toEqual([[200, 200, 200, 400], undefined]);
  });

  test("a level's time, points and lost lives outlast saving, and decide its medals", () => {
    const first = play(engine, TWO_BRICKS, { from: { score: 9000 } });
    first.run(3); // Waiting to serve takes no time.
    first.strike(-5, 30);
    first.wait(2);
    loseBall(first);
    const second = play(engine, TWO_BRICKS, { from: checkpointOf(first) });
    second.strike(5, 30);
    const { result } = second.status;
    expect(result).toEqual({ score: 200 + 2 * 500, seconds: 2, flawless: false });
    const medals = (goals) => medalsOf(result, goalsOf({ ...TWO_BRICKS, ...goals }));
    expect(medals({ par: 2, targetScore: 1201 })).toEqual(['time']);
    expect(medals({ par: 1, targetScore: 1200 })).toEqual(['score']);
  });

  test('a run that version 1 saved goes on, and earns medals from its next level', () => {
    const from = { level: 0, score: 500, lives: 2, bricks: TWO_BRICKS.bricks.slice(1) };
    const rig = play(engine, [TWO_BRICKS, TWO_BRICKS], { from });
    rig.strike(5, 30);
    expect(rig.status).toMatchObject({ phase: 'cleared', score: 1600, result: undefined });
    rig.send({ type: 'next' });
    for (const x of [-5, 5]) rig.strike(x, 30);
    expect(rig.status.result).toEqual({ score: 1200, seconds: 0, flawless: true });
  });

  test('restarting takes back the points and lives won in the level, and gives back none lost', () => {
    const rig = play(engine, TWO_BRICKS, { from: { score: 9000 } });
    rig.strike(-5, 30);
    rig.round.catchBonus('life');
    rig.send({ type: 'restart' });
    expect(rig.status).toMatchObject({ phase: 'serve', score: 9000, lives: 3, bricksLeft: 2 });
    loseBall(rig);
    rig.send({ type: 'restart' });
    expect(checkpointOf(rig)).toMatchObject({ lives: 2, attempt: { ticks: 0, flawless: true } });
  });
});
