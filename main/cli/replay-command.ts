import { type Command, Option } from '@commander-js/extra-typings';
import { plural } from '../../core/text/words';
import type { Engine } from '../../physics-worker/world/backend';
import { readReplayFile } from '../../physics-worker/hosts/node/files';
import { runScene } from '../../physics-worker/hosts/node/run';
import { ENGINE_IDS, type EngineId } from '../../core/contracts/engines/engines';
import { enginesOf, type ReplayStatus } from '../../core/contracts/sandbox/replay';
import { chooseEngine, JSON_OPTION, THREADS_OPTION } from './options';
import { createProgress, printResult } from './output';

function verdict(differsAt: number | undefined, earlierPhysics: boolean): string {
  if (differsAt === undefined) return 'as recorded';
  const difference = `differs from the recording at tick ${differsAt}`;
  return earlierPhysics
    ? `${difference}, because it was recorded with earlier physics`
    : difference;
}

export function addCommand(program: Command, enginesFolder: string): void {
  program
    .command('replay')
    .description('play a replay, and check that every tick is as it was recorded')
    .argument('<file>', 'a .tumble-replay file')
    .addOption(
      new Option('--engine <id>', 'another engine than the recorded one').choices(ENGINE_IDS),
    )
    .addOption(THREADS_OPTION)
    .addOption(JSON_OPTION)
    .action(async (path, { engine: override, threads, json }) => {
      const setup = await readReplayFile(path, enginesFolder);
      const { recording } = setup;
      const loaded = new Map<EngineId, Engine>();
      for (const id of enginesOf(recording)) {
        loaded.set(
          id,
          (await chooseEngine(enginesFolder, { engine: override ?? id, threads })).engine,
        );
      }

      const progress = createProgress();
      const seen: { status?: ReplayStatus } = {};
      const engines = {
        current: recording.engine,
        get: (id: EngineId) => loaded.get(id) as Engine,
      };
      const { steps, hash } = runScene(engines, setup, recording.steps, (timeline) => {
        seen.status = timeline.replayStatus;
        progress('playing', timeline.tickCount / recording.steps);
      });
      const differsAt = seen.status?.differsAt;
      const { earlierPhysics = false } = recording;
      const result = {
        engine: override ?? recording.engine,
        steps,
        hash,
        matches: differsAt === undefined,
        differsAt,
        earlierPhysics,
      };
      printResult(
        result,
        json,
        ({ engine }) =>
          `${engine}: ${steps} ${plural(steps, 'step')}, hash ${hash}: ${verdict(differsAt, earlierPhysics)}`,
      );
    });
}
