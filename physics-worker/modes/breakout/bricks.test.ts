import { expect, test } from 'vitest';
import { bricksOnGrid } from '../../../core/formats/levels/brick-grid';
import { onEveryEngine } from '../../testing/worlds';
import { levelWith, play } from './testing/rig';

/** Rows from y = 30 downwards, in cells of 2 × 1, the first at x = 0.  */
const rows = (...symbols) =>
  levelWith((level) =>
    symbols.forEach((row, j) =>
      [...row].forEach((symbol, i) => symbol !== '.' && level.put(symbol, 2 * i, 30 - j)),
    ),
  );

test('every character of the legend is a brick, and no other is', () => {
  const isBrick = (symbol) => bricksOnGrid({ cell: [2, 1], top: 9, rows: [symbol] }).length > 0;
  const printable = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i));
  expect(printable.filter(isBrick).join('')).toBe('!#*@EFGHIJKabcdefghijkvxyz');
});

onEveryEngine(({ engine }) => {
  test.each([
    ['a', 1, 100],
    ['b', 2, 200],
    ['c', 3, 300],
    ['v', 4, 400],
    ['x', 1, 200],
    ['y', 2, 400],
    ['z', 3, 600],
    ['d', 1, 100],
    ['K', 1, 100],
    ['*', 1, 200],
    ['!', 1, 200],
  ])('%s takes %d hits and scores %d', (symbol, hits, points) => {
    const rig = play(engine, rows(symbol));
    for (let hit = 1; hit <= hits; hit++) {
      expect(rig.status.score).toBe(0);
      rig.strike(0, 30);
    }
    expect(rig.status.score).toBe(points);
  });

  test.each(['E', '#', '@'])(
    '%s stands up to an ordinary ball, and need not be broken',
    (symbol) => {
      const rig = play(engine, rows(symbol));
      const directions = Array.from(
        { length: 6 },
        () => (rig.strike(0, 30), rig.velocity[0].toFixed(1)),
      );
      expect([rig.bricks().length, rig.status.bricksLeft, rig.status.score]).toEqual([2, 1, 0]);
      expect(new Set(directions.map(Math.abs)).size > 1).toBe(symbol === '@');
    },
  );

  test('an invisible brick is drawn only after its first hit, which makes it a c', () => {
    const rig = play(engine, rows('v'));
    const before = rig.session.stage.drawnCount;
    rig.strike(0, 30);
    expect(rig.session.stage.drawnCount).toBe(before + 1);
    expect(rig.bricks()[0]).toMatchObject({ kind: 'tough', hits: 3 });
  });

  test('a healing brick gets a hit back every 4 s, up to 3', () => {
    const rig = play(engine, rows('y'));
    rig.strike(0, 30);
    const hits = [3.9, 0.2, 4, 8].map((seconds) => (rig.wait(seconds), rig.bricks()[0].hits));
    expect(hits).toEqual([1, 2, 3, 3]);
  });

  test('an explosion takes its 8 neighbours after 150 ms, in chains, and spares E, # and @', () => {
    const rig = play(engine, rows('dE#@dd', 'dc**zd', '.d*.d.'));
    const left = () =>
      rig
        .bricks()
        .slice(0, -1)
        .map(({ x, y }) => `${x / 2},${30 - y}`)
        .join(' ');
    rig.strike(4, 28);
    rig.wait(0.13);
    expect(rig.cues('break')).toHaveLength(1);
    rig.wait(0.04);
    expect(left()).toBe('0,0 1,0 2,0 3,0 4,0 5,0 0,1 4,1 5,1 4,2');
    rig.wait(0.5);
    expect(left()).toBe('0,0 1,0 2,0 3,0 5,0 0,1 5,1');
  });

  test('a growing brick fills the free cells around it, except where the ball is', () => {
    const rig = play(engine, rows('E..', '.!.'));
    rig.strike(2, 29);
    const grown = rig.bricks().filter(({ kind }) => kind === 'plain');
    expect(grown.map(({ x, y }) => `${x},${y}`).sort()).toEqual([
      '0,28',
      '0,29',
      '2,30',
      '4,28',
      '4,29',
      '4,30',
    ]);
    expect(rig.status.bricksLeft).toBe(7);
  });

  test('a ball that lands on the seam of two still bricks is mirrored', () => {
    const rig = play(engine, rows('EEE'));
    for (let x = 0.3; x < 1.7; x += 0.1) {
      rig.throwBall([x - 0.9, 27.8], [3, 4]);
      rig.run(0.2);
      expect(rig.velocity).toBeNear([12.728, -16.971, 0], 0.5);
      rig.strike(-12.4, 47.4);
      rig.round.field.change(rig.round.field.all().at(-1), { hits: 3 });
    }
  });

  test('a tower falls when its support goes, and its bricks shatter above the paddle', () => {
    const rig = play(
      engine,
      levelWith((level) => (level.put('d', 0, 30), level.stack(0, 30.5, 'cc'))),
    );
    rig.wait(3);
    rig.strike(0, 30);
    rig.wait(3);
    expect([rig.status.bricksLeft, rig.status.score]).toEqual([1, 700 + 2000 + 3000]);
  });

  test('a falling brick knocks another out', () => {
    const rig = play(
      engine,
      levelWith((level) => (level.put('d', 0, 20), level.boulder(0, 25, 2, { loose: 'falls' }))),
    );
    rig.wait(1);
    expect(rig.cues('break')).toMatchObject([{ x: 0, y: 20 }]);
  });

  test('a blast pushes loose bricks that it does not break', () => {
    const rig = play(
      engine,
      levelWith((level) => (level.put('*', 0, 30), level.put('c', 4, 30, { loose: 'floats' }))),
    );
    rig.strike(0, 30);
    rig.wait(0.2);
    expect(rig.world.stateOf(rig.round.field.all()[0].body).velocity).toBeNear([10, 0, 0], 0.3);
  });

  test('a hanging brick swings when it is hit, and those below fall when it breaks', () => {
    const rig = play(
      engine,
      levelWith((level) => level.chain(0, 40, 'dc', 5, 3)),
    );
    const [upper, lower] = rig.round.field.all();
    rig.throwBall([-4, 32], [1, 0]);
    rig.runUntilCue('knock');
    rig.wait(0.3);
    expect(rig.round.field.centreOf(lower)[0]).toBeGreaterThan(1);
    rig.round.damage.hit(upper);
    expect(rig.events.findLast(({ type }) => type === 'ropes').ropes).toEqual([]);
    rig.wait(4);
    expect(rig.status.bricksLeft).toBe(1);
  });

  test("a windmill's blades go round with its hub", () => {
    const rig = play(
      engine,
      levelWith((level) => level.windmill(0, 30, Math.PI / 4, ['dd', 'dd'])),
    );
    rig.wait(2);
    expect(rig.round.field.centreOf(rig.round.field.all()[2])).toBeNear([0, 34.7, 0], 0.4);
  });

  test('debris stays behind the plane of play, does not move the ball, and goes away', () => {
    const rig = play(engine, rows('d'));
    const before = new Set(rig.world.bodyIds());
    rig.strike(0, 30);
    const debris = rig.world.bodyIds().filter((id) => !before.has(id));
    expect(debris).toHaveLength(5);
    rig.throwBall([0, 27], [0, 1]);
    rig.run(0.5);
    expect(rig.ball.position).toBeNear([0, 27 + Math.hypot(15, 15) / 2, 0], 1e-3);
    for (const piece of debris) expect(rig.world.stateOf(piece).position[2]).toBeLessThan(-1.05);
    rig.wait(3);
    expect(debris.filter((piece) => rig.world.has(piece))).toEqual([]);
  });
});
