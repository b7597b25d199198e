import {
  Box3,
  type BufferGeometry,
  Color,
  DynamicDrawUsage,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
  MeshDepthMaterial,
  Vector3,
} from 'three';
import type { Frame } from '../../core/contracts/frame';
import { LOOK_FLOATS } from '../../core/contracts/render-instances';
import { disposeModels } from './dispose-models';
import { PieceBatch, type PiecesModel } from './piece-batch';
import { PoseTextures, type Stretch } from './pose-textures';

/** How bodies with one look's `model` are drawn, or one material's share of that. */
export interface Model extends Stretch {
  geometry: BufferGeometry;
  material: Material;
  castsShadow?: boolean;
  /** The same in one of the looks' finishes, for `Bodies` that show them. */
  inFinish?: (finish: number) => Model;
}

export { disposeModels };

/** Slot, size x y z, colour r g b, and its id as a seed for its surface. */
const INSTANCE_FLOATS = 8;
/** More than any mode has. */
const MAX_FINISHES = 64;

/** Of all of a model's parts. Pieces have origins of their own. */
function middleOf(parts: readonly Model[]): Vector3 {
  const box = new Box3();
  for (const { geometry, hasPivots } of parts) {
    if (!geometry.boundingBox) geometry.computeBoundingBox();
    if (geometry.boundingBox && !hasPivots) box.union(geometry.boundingBox);
  }
  return box.getCenter(new Vector3());
}

/** The bodies of one model: a list of instances, and a mesh for each of the model's parts. */
class Batch extends Group {
  length = 0;
  #instances = new InstancedInterleavedBuffer(new Float32Array(), INSTANCE_FLOATS);
  readonly #meshes: Mesh<InstancedBufferGeometry, Material>[];

  constructor(parts: readonly Model[], poses: PoseTextures) {
    super();
    const middle = middleOf(parts);
    this.#meshes = parts.map(({ geometry: shape, material, castsShadow = true, ...stretch }) => {
      const geometry = Object.assign(new InstancedBufferGeometry(), {
        index: shape.index,
        attributes: { ...shape.attributes },
      });
      return Object.assign(new Mesh(geometry, poses.patch(material, stretch, middle)), {
        frustumCulled: false, // Only the GPU knows where the instances are.
        customDepthMaterial: poses.patch(new MeshDepthMaterial(), stretch, middle),
        castShadow: castsShadow,
        receiveShadow: true,
      });
    });
    for (const mesh of this.#meshes) this.add(mesh);
  }

  push(slot: number, looks: Float32Array, color: Color): void {
    if ((this.length + 1) * INSTANCE_FLOATS > this.#instances.array.length) this.#grow();
    const { array } = this.#instances;
    const at = this.length++ * INSTANCE_FLOATS;
    const look = slot * LOOK_FLOATS;
    array[at] = slot;
    for (let axis = 1; axis <= 3; axis++) array[at + axis] = looks[look + axis];
    color.toArray(array, at + 4);
    array[at + 7] = looks[look + 5];
  }

  upload(): void {
    this.visible = this.length > 0;
    for (const { geometry } of this.#meshes) geometry.instanceCount = this.length;
    this.#instances.clearUpdateRanges();
    this.#instances.addUpdateRange(0, this.length * INSTANCE_FLOATS);
    this.#instances.needsUpdate = true;
  }

  free(): void {
    this.removeFromParent();
    disposeModels(this.#meshes);
    for (const mesh of this.#meshes) mesh.customDepthMaterial?.dispose();
  }

  #grow(): void {
    const array = new Float32Array(Math.max(256, 4 * this.length) * INSTANCE_FLOATS);
    array.set(this.#instances.array);
    const instances = (this.#instances = new InstancedInterleavedBuffer(
      array,
      INSTANCE_FLOATS,
    ).setUsage(DynamicDrawUsage));
    for (const { geometry } of this.#meshes) {
      geometry.dispose();
      geometry.setAttribute('slot', new InterleavedBufferAttribute(instances, 1, 0));
      geometry.setAttribute('size', new InterleavedBufferAttribute(instances, 3, 1));
      geometry.setAttribute('tint', new InterleavedBufferAttribute(instances, 3, 4));
      geometry.setAttribute('seed', new InterleavedBufferAttribute(instances, 1, 7));
    }
  }
}

/** For drawing a frame in several parts. */
interface Share {
  poses?: PoseTextures;
  takes?: (slot: number) => boolean;
  /** The only ones to look at. `refresh` tells of a change in them. */
  slots?: () => Iterable<number>;
  /** In place of each body's own. 0xRRGGBB */
  color?: number;
}

/** The pieces of a kind of body, which have a model number each. */
export interface PieceSet {
  first: number;
  count: number;
  make: (showsFinishes: boolean) => PiecesModel[];
}

/** Draws a frame's bodies with one call for each model's part, however many bodies there are. */
export class Bodies extends Group {
  readonly #poses: PoseTextures;
  /** By model. Those for a finish are under keys below 0. */
  readonly #batches = new Map<number, Batch>();
  /** Models that are made when a body has them, and freed when none has. */
  readonly #defined = new Map<number, () => Model[]>();
  readonly #pieceSets = new Map<number, PieceSet>();
  readonly #pieceBatches = new Map<PieceSet, PieceBatch>();
  readonly #color = new Color();
  #looksVersion = -1;
  #showsFinishes = false;

  constructor(
    private readonly models: Partial<Record<number, Model>>,
    private readonly share: Share = {},
  ) {
    super();
    this.#poses = share.poses ?? new PoseTextures();
    for (const [number, model] of Object.entries(models))
      if (model) this.#addBatch(Number(number), [model]);
  }

  set marksSleepers(marks: boolean) {
    this.#poses.marksSleepers = marks;
  }

  /** It takes a draw call for each finish of each model that is in use. */
  set showsFinishes(shows: boolean) {
    if (shows === this.#showsFinishes) return;
    this.#showsFinishes = shows;
    this.#freePieces();
    this.refresh();
  }

  define(number: number, make: () => Model[]): void {
    this.#defined.set(number, make);
    this.refresh();
  }

  definePieces(set: PieceSet): void {
    for (let i = 0; i < set.count; i++) this.#pieceSets.set(set.first + i, set);
    this.refresh();
  }

  refresh(): void {
    this.#looksVersion = -1;
  }

  forgetDefined(): void {
    for (const number of this.#defined.keys()) this.#freeBatch(number);
    this.#defined.clear();
    this.#freePieces();
    this.#pieceSets.clear();
  }

  free(): void {
    this.removeFromParent();
    this.#freePieces();
    for (const number of this.#batches.keys()) this.#freeBatch(number);
  }

  update(frame: Frame | undefined, blend: number): void {
    this.visible = frame !== undefined;
    if (!frame) return;
    this.#poses.update(frame, blend);
    if (frame.header.looksVersion !== this.#looksVersion) this.#sortIntoBatches(frame);
  }

  #addBatch(number: number, parts: readonly Model[]): Batch {
    const batch = new Batch(parts, this.#poses);
    this.#batches.set(number, batch);
    this.add(batch);
    return batch;
  }

  #freeBatch(number: number): void {
    this.#batches.get(number)?.free();
    this.#batches.delete(number);
  }

  #freePieces(isUnused: (batch: PieceBatch) => boolean = () => true): void {
    for (const [set, batch] of this.#pieceBatches) {
      if (!isUnused(batch)) continue;
      batch.free();
      this.#pieceBatches.delete(set);
    }
  }

  #pieceBatchOf(set: PieceSet): PieceBatch {
    let batch = this.#pieceBatches.get(set);
    if (!batch) {
      batch = new PieceBatch(set.make(this.#showsFinishes), set.count, this.#poses);
      this.#pieceBatches.set(set, batch);
      this.add(batch);
    }
    return batch;
  }

  #batchOf(number: number, finish: number): Batch | undefined {
    const inFinish = this.#showsFinishes ? this.models[number]?.inFinish : undefined;
    const key = -(number * MAX_FINISHES + finish);
    if (inFinish) return this.#batches.get(key) ?? this.#addBatch(key, [inFinish(finish)]);

    const make = this.#batches.has(number) ? undefined : this.#defined.get(number);
    return make ? this.#addBatch(number, make()) : this.#batches.get(number);
  }

  #sortIntoBatches({ header, looks }: Frame): void {
    this.#looksVersion = header.looksVersion;
    for (const batch of this.#batches.values()) batch.length = 0;
    for (const batch of this.#pieceBatches.values()) batch.empty();
    const { takes, slots, color } = this.share;
    const push = (slot: number): void => {
      if (takes?.(slot) === false) return;
      const at = slot * LOOK_FLOATS;
      const [tint, set] = [
        this.#color.setHex(color ?? looks[at + 4]),
        this.#pieceSets.get(looks[at]),
      ];
      if (set) this.#pieceBatchOf(set).push(slot, looks[at] - set.first, looks, tint);
      else this.#batchOf(looks[at], looks[at + 6])?.push(slot, looks, tint);
    };
    if (slots) for (const slot of slots()) push(slot);
    else for (let slot = 0; slot < header.slots; slot++) push(slot);
    for (const [number, batch] of this.#batches) {
      if (batch.length === 0 && this.#defined.has(number)) this.#freeBatch(number);
      else batch.upload();
    }
    this.#freePieces((batch) => batch.isEmpty);
    for (const batch of this.#pieceBatches.values()) batch.upload();
  }
}
