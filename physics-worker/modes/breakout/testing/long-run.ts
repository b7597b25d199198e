// npm run soak [-- ENGINE…]: the long form of what playthrough.test.ts checks briefly.
import { fileURLToPath } from 'node:url';
import { loadEngine } from '../../../engines/registry';
import { autoplay } from '../../../hosts/node/autoplay';
import { ENGINE_IDS } from '../../../../core/contracts/engines/engines';
import { readLevelSetFile } from '../../../hosts/node/files';
import { ticksIn } from '../table';
import { growthOf, LEAST_GROWTH } from './campaign-length';
import { collapseOf } from './collapse';
import { isSound, soak } from './soak';

const TICKS = 1_200_000;
const SEEDS = { classic: 30, keys: 3, others: 3 };
const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const { levels } = readLevelSetFile(pathOf('../campaign/campaign.tumble-levels'));
const named = process.argv.slice(2);

function play(engine, level, seeds, hands = 'mouse') {
  const games = Array.from({ length: seeds }, (_, i) => {
    const setup = { seed: i + 1, seconds: 900, difficulty: 'normal', autoplay: hands };
    return { level, seed: i + 1, ...autoplay(engine, level, setup) };
  });
  const mean = (figure) => Math.round(games.reduce((sum, game) => sum + game[figure], 0) / seeds);
  console.log(`  ${level.name} (${hands}): ${mean('seconds')} s, ${mean('score')} points`);
  return games;
}

for (const id of named.length > 0 ? named : ENGINE_IDS) {
  console.log(id);
  const engine = await loadEngine(id, { folder: pathOf('../../../../out/engines'), threads: 1 });
  const games = [
    ...levels.flatMap((level, i) => play(engine, level, i === 0 ? SEEDS.classic : SEEDS.others)),
    ...play(engine, levels[0], SEEDS.keys, 'keys'),
  ];
  const unwon = games
    .filter(({ outcome, escapes }) => outcome !== 'won' || escapes > 0)
    .map(({ level, seed }) => `${level.name} with seed ${seed}`);
  const collapsing = levels
    .filter((level) => collapseOf(engine, level).length > 0)
    .map(({ name }) => name);
  const growth = growthOf(levels, (level) =>
    games.reduce((sum, game) => sum + (game.level === level ? ticksIn(game.seconds) : 0), 0),
  );
  console.log(id, { games: games.length, unwon, collapsing, growth });
  const wild = soak(engine, levels, TICKS, 1);
  console.log(id, wild);
  const isRight = unwon.length + collapsing.length === 0 && growth >= LEAST_GROWTH;
  if (!isRight || !isSound(wild)) process.exitCode = 1;
}
