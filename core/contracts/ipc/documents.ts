// The Sandbox's files, as the page and main speak of them. The page never names a path.
import { z } from 'zod';
import { type Recording, recordingSchema } from '../sandbox/replay';
import { changeSchema } from '../../document/fields';
import { type SceneData, sceneFile } from '../../document/schema';

/** By their file names in examples/. Those from the tall stack on are made to tell engines apart. */
export const EXAMPLES = {
  rain: 'Box rain',
  'table-top': 'Table top',
  cart: 'Cart',
  buggy: 'Buggy',
  ragdolls: 'Ragdolls',
  ropes: 'Ropes and chains',
  pyramid: 'Pyramid',
  dominoes: 'Dominoes',
  'wrecking-ball': 'Wrecking ball',
  smash: 'Smash',
  'glued-wall': 'Glued wall',
  'rope-bridge': 'Rope bridge',
  'newtons-cradle': "Newton's cradle",
  'galton-board': 'Galton board',
  avalanche: 'Avalanche',
  'sweet-jar': 'Sweet jar',
  pool: 'Pool',
  whirlwind: 'Whirlwind',
  'tall-stack': 'Tall stack',
  'heavy-on-light': 'Heavy on light',
  'long-chain': 'Long chain',
  'thin-wall': 'Thin wall',
  'mesh-seams': 'Mesh seams',
};
export type ExampleId = keyof typeof EXAMPLES;
export const EXAMPLE_IDS = Object.keys(EXAMPLES) as [ExampleId, ...ExampleId[]];

const scene = sceneFile.omit({
  format: true,
  version: true,
  assets: true,
}) as unknown as z.ZodType<SceneData>;

/** The bridge copies objects field by field, which for thousands of bodies takes ten times as long. */
export type JsonRequest = 'keepScene' | 'keepChange' | 'saveScene';
const fromJson = <T>(schema: z.ZodType<T>): z.ZodType<T> =>
  z.preprocess((given): unknown => (typeof given === 'string' ? JSON.parse(given) : given), schema);

export const DOCUMENT_REQUESTS = {
  /** These three end in a `fileOpened` or `levelSetOpened` event, or in a notice. */
  chooseFile: z.enum(['any', 'asset', 'level-set']),
  /** The bridge takes a dropped File for this one, and finds its path itself. */
  openDroppedPath: z.string().min(1),
  openExample: z.enum(EXAMPLE_IDS),

  /** Reads again the model file that the scene has under this name. It ends as those three do. */
  reloadSource: z.string().min(1),
  cancelOpening: z.void(),
  /** Makes the opened scene with this id, or a new one, the one that is being worked on. */
  adoptScene: z.union([z.int(), z.literal('new')]),
  /** A delivery has been imported or turned down, and the scene no longer has the `dropped` assets. */
  endImport: z.strictObject({ delivery: z.int(), dropped: z.array(z.string()) }),

  setChanged: z.boolean(),
  /** For the autosave and for the page that may have to take over: the scene, then its changes. */
  keepScene: fromJson(scene),
  keepChange: fromJson(z.strictObject({ change: changeSchema, camera: sceneFile.shape.camera })),
  /** Of the models that go to the clipboard, and then come from it into the scene. */
  copyAssets: z.array(z.string()),
  pasteAssets: z.void(),
  saveScene: fromJson(z.strictObject({ scene, ask: z.boolean() })),
  saveReplay: z.strictObject({ scene, recording: recordingSchema }),
  /** Asks where to, then takes the file in pieces. Ending with false leaves no trace. */
  beginExport: z.strictObject({
    extension: z.enum(['glb', 'csv', 'png', 'json']),
    /** To suggest in place of the scene's. */
    name: z
      .string()
      .regex(/^[a-z0-9-]{1,60}$/)
      .optional(),
  }),
  writeExport: z.instanceof(Uint8Array),
  endExport: z.boolean(),
  /** Without asking about changes again. */
  closeWindow: z.void(),
};

export interface DocumentReplies {
  /** False if the user cancelled, or it failed and a notice says why. */
  saveScene: boolean;
  /** The folder that their names start with in this scene. */
  pasteAssets: string;
  beginExport: boolean;
  writeExport: boolean;
}

export interface OpenedScene {
  kind: 'scene';
  id: number;
  scene: SceneData;
  /** The number under which its assets have come to the page. */
  delivery: number;
  recording?: Recording;
  /** What could not be taken over from a model file. */
  warnings?: string[];
  /** Whether Save has a file to write to. */
  hasFile: boolean;
  isExample: boolean;
  /** If it is what an earlier page or run was working on. */
  restored?: { isChanged: boolean };
}

/** The ways in which a file can be imported. It has at least one of `file` and `scene`. */
export interface ModelOffer {
  name: string;
  /** The asset that is all of it. */
  file?: string;
  /** Its objects, if it has several, or has physics. */
  scene?: SceneData;
  /** Of the scene. */
  warnings: string[];
  prefersScene: boolean;
}

export interface OpenedAsset {
  kind: 'asset';
  offer: ModelOffer;
  delivery: number;
}

/** A model file as the scene has it and as it is now, each opened as a scene of its own. */
export interface Reloaded {
  kind: 'reloaded';
  old: { file: string; scene: SceneData };
  fresh: { file: string; scene: SceneData };
  warnings: string[];
  delivery: number;
}

export interface Progress {
  label: string;
  /** From 0 to 1, if it is known. */
  share?: number;
}
