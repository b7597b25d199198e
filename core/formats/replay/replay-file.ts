// A replay file: a scene with its assets, and a recording of what happened from there.
import { z } from 'zod';
import {
  type RecordedCommand,
  type Recording,
  recordingSchema,
  REPLAY_FORMAT,
  REPLAY_VERSION,
  TICK_HASH_DIGITS,
  version1RecordingSchema,
} from '../../contracts/sandbox/replay';
import type { Assets } from '../../document/assets';
import { applyCheckedChange } from '../../document/edit';
import { toDocument } from '../../document/scene-data';
import type { ColliderShape, SceneData, SceneShape, SceneTerrain } from '../../document/schema';
import { InputError, within } from '../../document/input-error';
import { parseJson, stringifyExactly } from '../files/json';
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
import { assetsNamedBy } from '../../document/used-assets';
import { validate } from '../../document/validate';
import { loadColliders, loadCuts } from '../scene/load-colliders';
import { embedFiles, sceneToJson } from '../scene/write-scene';
import { solidShapesOf } from '../../document/body-shapes';

export interface LoadedReplay extends LoadedScene {
  recording: Recording;
}

const header = z.object({
  format: z.literal(REPLAY_FORMAT),
  version: z.int().min(1),
  scene: z.unknown(),
});

function shapesIn(
  step: RecordedCommand,
): (SceneShape | ColliderShape | SceneTerrain | null | undefined)[] {
  if (step.type === 'change')
    return step.change.put.flatMap((item) =>
      item.kind === 'body' ? [item.shape, ...solidShapesOf(item)] : [],
    );
  const old = step.type === 'version-1' ? step.command : undefined;
  if (old?.type === 'place') return [old.shape];
  if (old?.type === 'change') return [old.change.shape];
  return old?.type === 'configure' ? [old.terrain] : [];
}

/** The files that a take used, from its start or later. */
export function filesUsedBy(scene: SceneData, recording?: Recording): string[] {
  const later = (recording?.commands ?? []).flatMap(({ command }) =>
    command.type === 'change'
      ? assetsNamedBy(command.change)
      : shapesIn(command).flatMap((shape) => (shape && 'file' in shape ? [shape.file] : [])),
  );
  return [...new Set([...filesNamedBy(scene), ...later])];
}

/** The same of its bodies' models, with each collider that they had. */
export function shapesUsedBy(scene: SceneData, recording?: Recording): SceneShape[] {
  const later = (recording?.commands ?? []).flatMap(({ command }) => shapesIn(command));
  return [...scene.bodies.flatMap(solidShapesOf), ...later].filter(
    (shape) => shape?.type === 'model',
  );
}

/** Holds the edits that it made to the document's rules. */
function checkChanges(scene: SceneData, { commands }: Recording, assets: Assets): void {
  let document = toDocument(scene, assets);
  for (const [i, { command }] of commands.entries()) {
    // What an edit of version 1 does to the document is known only once it is played.
    if (command.type === 'version-1') return;
    if (command.type !== 'change') continue;
    document = within(`commands[${i}]`, () => applyCheckedChange(document, command.change));
  }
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
  const recording = validate<Recording>(
    file.version > 1 ? recordingSchema : version1RecordingSchema,
    data,
  );
  if (recording.hashes.length !== recording.steps * TICK_HASH_DIGITS) {
    throw new InputError(
      `hashes: there must be ${TICK_HASH_DIGITS} digits for each of the ${recording.steps} steps`,
    );
  }
  const { scene, embedded } = within('scene', () => checkScene(file.scene));
  const loaded = await loadAssets(filesUsedBy(scene, recording), embedded, readSideFile, tools);
  await loadColliders(shapesUsedBy(scene, recording), loaded.assets, tools);
  within('scene', () => checkColliders(scene, loaded.assets));
  checkChanges(scene, recording, loaded.assets);
  await loadCuts(scene.bodies, loaded.assets, tools);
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
  const bytes = encodeText(`${stringifyExactly(file)}\n`);
  within('the replay with its files', () => checkFileSize(bytes.length, MAX_SCENE_MB));
  return bytes;
}
