import type { Asset, Model } from '../../document/assets';
import { InputError } from '../../document/input-error';
import { splitFragment } from '../../document/fragments';
import type { FileStore, SourceFile } from '../files/file-store';
import type { ModelFile } from '../files/model-file';
import { extensionOf, refuseRemote } from '../files/paths';
import type { Tools } from '../files/tools';
import { readObj } from '../obj/obj';
import { openObjScene } from '../obj/obj-scene';
import { readHeightmap } from '../png/heightmap';
import { readStl } from '../stl/stl';

export interface LoadedAssets {
  /** By the exact names that were asked for. */
  assets: Map<string, Asset>;
  /** The bytes of every file that was used, by normalised path from the scene's folder. */
  files: Map<string, Uint8Array>;
  /** For each of `assets`, the keys of `files` that it is read from. Its own comes first. */
  needs: Map<string, string[]>;
}

type Reader<T> = (source: SourceFile, tools: Tools) => T | Promise<T>;

const readGltf: Reader<Asset> = async (source, tools) =>
  (await import('../gltf/gltf')).readGltf(source, tools);
const openGltf: Reader<ModelFile> = async (source, tools) =>
  (await import('../gltf/scene/gltf-scene')).openGltfScene(source, tools);

const READERS: Partial<Record<string, Reader<Asset>>> = {
  '.glb': readGltf,
  '.gltf': readGltf,
  '.obj': readObj,
  '.stl': ({ bytes }) => readStl(bytes),
  '.png': ({ bytes }, tools) => readHeightmap(bytes, tools),
  '.hdr': async ({ bytes }) => (await import('../hdr/panorama')).readPanorama(bytes),
};

const OPENERS: Partial<Record<string, Reader<ModelFile>>> = {
  '.glb': openGltf,
  '.gltf': openGltf,
  '.obj': openObjScene,
};

/** Whether a file of this name can be a scene, with a body for each of its objects. */
export const hasObjects = (file: string): boolean => extensionOf(file) in OPENERS;

/** Reads assets by name. A file is opened once, however many of its fragments are asked for. */
export class AssetLoader {
  readonly #assets = new Map<string, Asset>();
  readonly #needs = new Map<string, Set<string>>();
  readonly #opened = new Map<string, { model: ModelFile; first?: Model }>();

  constructor(
    private readonly store: FileStore,
    private readonly tools: Tools,
  ) {}

  async open(file: string): Promise<ModelFile> {
    return (await this.#open(file)).model;
  }

  async load(name: string): Promise<void> {
    const { file, fragment } = splitFragment(name);
    if (fragment) {
      const opened = await this.#open(file);
      const model = opened.model.fragment(fragment);
      opened.first ??= model;
      this.#assets.set(name, model);
    } else {
      const kinds = 'a model (.glb, .gltf, .obj, .stl), a height map (.png) or a panorama (.hdr)';
      this.#assets.set(name, await this.#read(file, READERS, kinds));
    }
  }

  /** A file's warnings go on the first of its fragments, so that they are told once. */
  finish(): LoadedAssets {
    for (const { model, first } of this.#opened.values()) first?.warnings.push(...model.finish());
    const needsOf = (name: string): string[] => [
      ...(this.#needs.get(splitFragment(name).file) ?? []),
    ];
    const needs = new Map([...this.#assets.keys()].map((name) => [name, needsOf(name)]));
    return { assets: this.#assets, files: this.store.kept, needs };
  }

  async #open(file: string): Promise<{ model: ModelFile; first?: Model }> {
    const opened = this.#opened.get(file) ?? {
      model: await this.#read(file, OPENERS, 'a .glb, .gltf or .obj file'),
    };
    this.#opened.set(file, opened);
    return opened;
  }

  async #read<T>(
    file: string,
    readers: Partial<Record<string, Reader<T>>>,
    kinds: string,
  ): Promise<T> {
    refuseRemote(file);
    const read = readers[extensionOf(file)];
    if (!read) throw new InputError(`it must be ${kinds}`);
    const needs = this.#needs.get(file) ?? new Set();
    this.#needs.set(file, needs);
    const source = this.store.open(file, needs);
    if (source.bytes.length === 0) throw new InputError('the file is empty');
    source.keep();
    return read(source, this.tools);
  }
}
