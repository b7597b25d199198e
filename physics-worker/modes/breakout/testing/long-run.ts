// npm run soak: the long form of what playthrough.test.ts checks briefly.
import { fileURLToPath } from 'node:url';
import { loadEngine } from '../../../engines/registry';
import { autoplay } from '../../../hosts/node/autoplay';
import { ENGINE_IDS } from '../../../../core/contracts/engines/engines';
import { readLevelSetFile } from '../../../hosts/node/files';
import { isSound, soak } from './soak';

const TICKS = 1_200_000;
const SEEDS = { classic: 30, others: 3 };
const folder = fileURLToPath(new URL('../../../../out/engines', import.meta.url));
const { levels } = readLevelSetFile(
  fileURLToPath(new URL('../campaign/campaign.tumble-levels', import.meta.url)),
);

for (const id of ENGINE_IDS) {
  const engine = await loadEngine(id, { folder, threads: 1 });
  const games = levels.flatMap((level, index) =>
    Array.from({ length: index === 0 ? SEEDS.classic : SEEDS.others }, (_, i) => {
      const { outcome, escapes } = autoplay(engine, level, {
        seed: i + 1,
        seconds: 900,
        difficulty: 'normal',
      });
      return { name: `${level.name} with seed ${i + 1}`, won: outcome === 'won' && escapes === 0 };
    }),
  );
  const unwon = games.filter(({ won }) => !won).map(({ name }) => name);
  const result = soak(engine, levels, TICKS, 1);
  console.log(id, { games: games.length, unwon, ...result });
  if (unwon.length > 0 || !isSound(result)) process.exitCode = 1;
}
