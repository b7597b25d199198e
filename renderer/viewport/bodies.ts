import {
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
  Texture,
} from 'three';
import type { Frame } from '../../core/contracts/frame';
import { LOOK_FLOATS } from '../../core/contracts/render-instances';
import { PoseTextures, type Stretch } from './pose-textures';

/** How bodies with one look's `model` are drawn, or one material's share of that. */
export interface Model extends Stretch {
  geometry: BufferGeometry;
  material: Material;
  castsShadow?: boolean;
  /** The same in one of the looks' finishes, for `Bodies` that show them. */
  inFinish?: (finish: number) => Model;
}

export function disposeModels(models: readonly Model[]): void {
  for (const { geometry, material } of models) {
    geometry.dispose();
    material.dispose();
    for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
  }
}

/** Slot, size x y z, colour r g b, and its id as a seed for its surface. */
const INSTANCE_FLOATS = 8;
/** More than any mode has. */
const MAX_FINISHES = 64;

/** The bodies of one model: a list of instances, and a mesh for each of the model's parts. */
class Batch extends Group {
  length = 0;
  #instances = new InstancedInterleavedBuffer(new Float32Array(), INSTANCE_FLOATS);
  readonly #meshes: Mesh<InstancedBufferGeometry, Material>[];

  constructor(parts: readonly Model[], poses: PoseTextures) {
    super();
    this.#meshes = parts.map(({ geometry: shape, material, castsShadow = true, ...stretch }) => {
      const geometry = Object.assign(new InstancedBufferGeometry(), {
        index: shape.index,
        attributes: { ...shape.attributes },
      });
      return Object.assign(new Mesh(geometry, poses.patch(material, stretch)), {
        frustumCulled: false, // Only the GPU knows where the instances are.
        customDepthMaterial: poses.patch(new MeshDepthMaterial(), stretch),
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

/** Draws a frame's bodies with one call for each model's part, however many bodies there are. */
export class Bodies extends Group {
  readonly #poses: PoseTextures;
  /** By model. Those for a finish are under keys below 0. */
  readonly #batches = new Map<number, Batch>();
  /** Models that are made when a body has them, and freed when none has. */
  readonly #defined = new Map<number, () => Model[]>();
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
    if (shows !== this.#showsFinishes) this.refresh();
    this.#showsFinishes = shows;
  }

  define(number: number, make: () => Model[]): void {
    this.#defined.set(number, make);
    this.refresh();
  }

  refresh(): void {
    this.#looksVersion = -1;
  }

  forgetDefined(): void {
    for (const number of this.#defined.keys()) this.#freeBatch(number);
    this.#defined.clear();
  }

  free(): void {
    this.removeFromParent();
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
    const { takes, slots, color } = this.share;
    const push = (slot: number): void => {
      if (takes?.(slot) === false) return;
      const at = slot * LOOK_FLOATS;
      this.#batchOf(looks[at], looks[at + 6])?.push(
        slot,
        looks,
        this.#color.setHex(color ?? looks[at + 4]),
      );
    };
    if (slots) for (const slot of slots()) push(slot);
    else for (let slot = 0; slot < header.slots; slot++) push(slot);
    for (const [number, batch] of this.#batches) {
      if (batch.length === 0 && this.#defined.has(number)) this.#freeBatch(number);
      else batch.upload();
    }
  }
}
