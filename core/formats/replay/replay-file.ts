// A replay file: a scene with its assets, and a recording of what happened from there.
import { z } from 'zod';
import {
  type Recording,
  recordingSchema,
  REPLAY_FORMAT,
  REPLAY_VERSION,
  TICK_HASH_DIGITS,
} from '../../contracts/sandbox/replay';
import type { SceneData } from '../../document/schema';
import { InputError, within } from '../../document/input-error';
import { parseJson } from '../files/json';
import { checkFileSize, MAX_SCENE_MB } from '../../document/limits';
import {
  checkColliders,
  checkScene,
  filesNamedBy,
  loadAssets,
  type LoadedScene,
  type ReadSideFile,
  type Tools,
} from '../scene/read-scene';
import { decodeText, encodeText } from '../files/text';
import { validate } from '../../document/validate';
import { embedFiles, sceneToJson } from '../scene/write-scene';

export interface LoadedReplay extends LoadedScene {
  recording: Recording;
}

const header = z.object({
  format: z.literal(REPLAY_FORMAT),
  version: z.int().min(1),
  scene: z.unknown(),
});

/** The models and height maps that a run used, from its start or later. */
export function filesUsedBy(scene: SceneData, recording?: Recording): string[] {
  const later = (recording?.commands ?? []).flatMap(({ command }) => {
    const named =
      command.type === 'place'
        ? command.shape
        : command.type === 'change'
          ? command.change.shape
          : command.type === 'configure'
            ? command.terrain
            : undefined;
    return named && 'file' in named ? [named.file] : [];
  });
  return [...new Set([...filesNamedBy(scene), ...later])];
}

export async function readReplay(
  bytes: Uint8Array,
  readSideFile: ReadSideFile,
  tools: Tools,
): Promise<LoadedReplay> {
  const data = parseJson(decodeText(bytes));
  const file = validate(header, data);
  if (file.version > REPLAY_VERSION) {
    throw new InputError(
      `version: this replay is version ${file.version}, from a newer Tumble; this one reads up to ${REPLAY_VERSION}`,
    );
  }
  const recording = validate(recordingSchema, data);
  if (recording.hashes.length !== recording.steps * TICK_HASH_DIGITS) {
    throw new InputError(
      `hashes: there must be ${TICK_HASH_DIGITS} digits for each of the ${recording.steps} steps`,
    );
  }
  const { scene, embedded } = within('scene', () => checkScene(file.scene));
  const loaded = await loadAssets(filesUsedBy(scene, recording), embedded, readSideFile, tools);
  within('scene', () => checkColliders(scene, loaded.assets));
  if (file.version > 1) return { scene, recording, ...loaded };
  // Version 1 knew only one step a tick.
  return {
    scene: { ...scene, accuracy: 'realtime' },
    recording: { ...recording, earlierPhysics: true },
    ...loaded,
  };
}

export function writeReplay(
  scene: SceneData,
  recording: Recording,
  files: ReadonlyMap<string, Uint8Array>,
): Uint8Array {
  const file = {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    ...recording,
    scene: { ...sceneToJson(scene), assets: embedFiles(files) },
  };
  // JSON.stringify drops the sign of a zero, and a replay has to repeat every bit.
  const negativeZero = '\0-0';
  const text = JSON.stringify(file, (_, value: unknown) =>
    Object.is(value, -0) ? negativeZero : value,
  );
  const bytes = encodeText(`${text.replaceAll(JSON.stringify(negativeZero), '-0')}\n`);
  within('the replay with its files', () => checkFileSize(bytes.length, MAX_SCENE_MB));
  return bytes;
}
