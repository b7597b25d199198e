import { expect, test } from 'vitest';
import { tableOf } from './high-scores';
import { ENDLESS } from './match';
import { Records } from './records';
import { Scorekeeper } from './scorekeeper';

const CAMPAIGN = { id: 'campaign', name: 'Campaign', levels: [{ hasField: true }] };
const IMPORTED = { id: '0123456789abcdef', name: 'Old', levels: [{ hasField: false }] };
/** As version 1 stored them. */
const OLD_RUN = { difficulty: 'normal', checkpoint: { level: 10, score: 48_200, lives: 2 } };
const OLD_SCORE = { set: 'campaign', difficulty: 'normal', score: 900 };

async function setUp() {
  const progress = { playerName: 'Ada', cleared: {}, games: { campaign: OLD_RUN } };
  const records = await Records.load({
    getRecords: () => ({ scores: [OLD_SCORE], progress }),
    saveScores() {},
    saveProgress() {},
  });
  const keeper = new Scorekeeper(records);
  function play(kind, set, end) {
    const match = { kind, set, difficulty: 'normal', seed: set === ENDLESS ? 'ABC' : undefined };
    keeper.onStart();
    keeper.onPhase(match, { phase: 'play', bricksLeft: 5 });
    keeper.onCheckpoint(match, { level: 2, score: 50, lives: 1 });
    if (end) keeper.onPhase(match, { level: 2, score: 70, bricksLeft: 5, ...end });
  }
  const table = (set, scoring) =>
    tableOf(records.scores.value, { set, difficulty: 'normal', scoring }).map(({ score }) => score);
  return { records, keeper, play, table };
}

const cleared = (result) => ({ phase: 'cleared', bricksLeft: 0, result });

test.each(['practice', 'test', 'demo'])('a %s touches no run and no high score', async (kind) => {
  const { records, play } = await setUp();
  for (const phase of ['game-over', 'victory']) play(kind, CAMPAIGN, { phase });
  play(kind, CAMPAIGN, cleared({ score: 70, seconds: 9, flawless: true }));
  expect([records.savedGame('campaign'), records.scores.value]).toEqual([OLD_RUN, [OLD_SCORE]]);
  expect(records.best('campaign', 2) !== undefined).toBe(kind === 'practice');
});

test('a level keeps the best of each figure, from whichever attempt', async () => {
  const { records, keeper, play } = await setUp();
  const first = { score: 70, seconds: 30, flawless: true };
  play('practice', CAMPAIGN, cleared(first));
  play('practice', CAMPAIGN, cleared({ score: 60, seconds: 20, flawless: false }));
  expect(keeper.formerBest.value).toEqual(first);
  expect(records.best('campaign', 2)).toEqual({ score: 70, seconds: 20, flawless: true });
});

test('each set keeps its own run, whatever is played after it', async () => {
  const { records, play } = await setUp();
  play('run', ENDLESS);
  play('run', IMPORTED);
  expect(records.setsInProgress()).toEqual([IMPORTED.id, 'endless', 'campaign']);
  play('run', IMPORTED, { phase: 'game-over' });
  expect(records.setsInProgress()).toEqual(['endless', 'campaign']);
  expect(records.savedGame('endless').seed).toBe('ABC');
});

test('a run that is given up is scored, in the table of the scoring that it was played under', async () => {
  const { records, keeper, play, table } = await setUp();
  keeper.retire(CAMPAIGN);
  expect(records.savedGame('campaign')).toBeUndefined();
  play('run', CAMPAIGN);
  keeper.retire(CAMPAIGN);
  play('run', CAMPAIGN, { phase: 'game-over' });
  play('run', IMPORTED, { phase: 'victory' });
  expect([table('campaign'), table('campaign', 2), table(IMPORTED.id)]).toEqual([
    [48_200, 900],
    [70, 50],
    [70],
  ]);
});
