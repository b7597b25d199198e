import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLAIN_COLORS, plainBrick } from '../../../../core/formats/levels/brick-grid';
import { readLevelSet } from '../../../../core/formats/levels/level-set';
import { emptyLevel } from '../../../../core/formats/levels/read-level-file';
import { writeLevelFile } from '../../../../core/formats/levels/write-level-file';
import { flipBricks, mirrorBricks, moveBricks, turnBricks, withHeight } from './edits/arrange';
import { removeBricks } from './edits/bricks';
import { extendPath } from './edits/stroke';
import { SetEditor } from './set-editor';
import { applyTool, TOOL_IDS } from './tools';

const BRUSH = { type: plainBrick(PLAIN_COLORS[0]), bonus: 'gun', snaps: true };

function setUp() {
  const refusals = [];
  const editor = new SetEditor((reason) => refusals.push(reason));
  function use(tool, from, to = from, { isSymmetric = false, ...brush } = {}) {
    const stroke = { ...BRUSH, ...brush, path: extendPath([from], to) };
    editor.editLevel(tool, (level) => applyTool(tool, level, stroke, isSymmetric));
  }
  const bricks = () => editor.settledLevel.bricks;
  const onAll = (edit, ...args) =>
    editor.editLevel('Arrange', (level) =>
      edit(level, new Set(bricks().map(({ id }) => id)), ...args),
    );
  return { editor, refusals, use, bricks, onAll };
}

test('a stroke paints each cell once, in both halves if asked, and is one undo step', () => {
  const { editor, use, bricks } = setUp();
  use('brick', [-13, 35], [-7, 35], { isSymmetric: true });
  expect(bricks().map(({ x }) => x)).toEqual([-12.375, -10.125, -7.875, 12.375, 10.125, 7.875]);
  use('brick', [-13, 35], [-7, 35]);
  editor.undo();
  expect(bricks()).toEqual([]);
});

test('a tower in mid-air gets a shelf, and a weight rests on top of it', () => {
  const { use, bricks } = setUp();
  use('tower', [4, 21], [4, 24]);
  use('weight', [4, 22]);
  expect(bricks()).toMatchObject([
    { kind: 'wall', y: 19.75, height: 0.5 },
    { y: 21, loose: 'falls' },
    { y: 23, loose: 'falls' },
    { y: 25, round: true },
  ]);
});

test('the lower of two bricks hangs, and its rope goes with the other', () => {
  const { editor, use, bricks } = setUp();
  use('rope', [3, 30]);
  use('loose', [3, 25]);
  use('rope', [3, 30], [3, 25]);
  expect(bricks().map(({ joints }) => joints)).toEqual([
    [{ type: 'rope', to: [3, 36] }],
    [{ type: 'rope', to: 0 }],
  ]);
  editor.editLevel('Delete', (level) => removeBricks(level, new Set([0])));
  expect(bricks()[0].joints).toBeUndefined();
});

test("a machine's image is joined to itself, and turns the other way", () => {
  const { use, bricks, onAll } = setUp();
  use('weight', [6, 25]);
  use('motor', [6, 25]);
  use('loose', [9, 25]);
  use('weld', [6, 25], [9, 25]);
  onAll(mirrorBricks);
  expect(bricks().slice(2)).toMatchObject([
    { id: 2, x: -6, joints: [{ type: 'motor', speed: -0.8 }] },
    { x: -9, loose: 'floats', joints: [{ type: 'weld', to: 2 }] },
  ]);
});

test('bricks stop at the wall together, with their anchors', () => {
  const { use, bricks, onAll } = setUp();
  use('spring', [0, 30], [0, 25]);
  use('loose', [10, 25]);
  onAll(moveBricks, [20, 0]);
  expect(bricks()).toMatchObject([{ x: 3.5, joints: [{ to: [3.5, 30] }] }, { x: 13.5 }]);
});

test('a ceiling that would push a brick down to the paddle is refused', () => {
  const { editor, refusals, use } = setUp();
  use('brick', [0, 10]);
  editor.editLevel('Ceiling', (level) => withHeight(level, 25));
  expect([editor.settledLevel.height, refusals]).toEqual([36, [expect.stringContaining('paddle')]]);
});

test('undo goes back to the level where the edit was made', () => {
  const { editor, use, bricks } = setUp();
  editor.addLevel('Add level', emptyLevel());
  use('brick', [0, 30]);
  editor.showLevel(0);
  editor.undo();
  editor.redo();
  expect([editor.settled.current, bricks().length]).toEqual([1, 1]);
});

test('whatever the tools make is accepted, is saved and opened whole, and can be undone', () => {
  const between = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((n) => n / 100);
  const point = fc.oneof(
    fc.tuple(between(-15, 15), between(0, 38)),
    fc.tuple(between(2, 6), between(20, 24)),
  );
  const options = fc.record({ isSymmetric: fc.boolean(), snaps: fc.boolean() });
  const stroke = fc.tuple(
    fc.constantFrom(...TOOL_IDS),
    point,
    fc.option(point, { nil: undefined }),
    options,
  );
  const summary = (bricks) =>
    bricks
      .map(
        ({ x, y, kind, bonus, joints = [] }) =>
          [x, y].map((at) => Math.round(at * 7)) + kind + bonus + joints.length,
      )
      .sort();
  fc.assert(
    fc.property(fc.array(stroke, { minLength: 8, maxLength: 20 }), (strokes) => {
      const { editor, refusals, use, bricks, onAll } = setUp();
      for (const each of strokes) use(...each);
      if (strokes.length % 2 === 0)
        for (const edit of [turnBricks, flipBricks, mirrorBricks]) onAll(edit, 1);
      expect(refusals).toEqual([]);
      const [opened] = readLevelSet('a.tumble-levels', writeLevelFile(editor.settled)).levels;
      expect(summary(opened.bricks)).toEqual(summary(bricks()));
      while (editor.history.undoLabel.value) editor.undo();
      expect(bricks()).toEqual([]);
    }),
    { numRuns: 100 },
  );
});
