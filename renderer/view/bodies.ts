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
} from 'three';
import { type Frame, WINDOW_SLOTS } from '../../physics-worker/protocol/frame';
import { LOOK_FLOATS } from '../../physics-worker/protocol/looks';
import { PoseTextures } from './pose-textures';

/** How the bodies with one look's `model` are drawn. The geometry is 1 m across. */
export interface Model {
  geometry: BufferGeometry;
  material: Material;
  castsShadow?: boolean;
}

/** Slot, size x y z, colour r g b. */
const INSTANCE_FLOATS = 7;

interface Batch {
  mesh: Mesh<InstancedBufferGeometry>;
  instances: InstancedInterleavedBuffer;
}

/** Draws a frame's bodies with one call for each model, however many there are. */
export class Bodies extends Group {
  readonly #poses = new PoseTextures();
  readonly #batches = new Map<number, Batch>();
  readonly #color = new Color();
  #looksVersion = -1;

  constructor(models: Record<number, Model>, maxInstances = WINDOW_SLOTS) {
    super();
    const depthMaterial = this.#poses.patch(new MeshDepthMaterial());
    for (const [model, { geometry: shape, material, castsShadow = true }] of Object.entries(
      models,
    )) {
      const instances = new InstancedInterleavedBuffer(
        new Float32Array(maxInstances * INSTANCE_FLOATS),
        INSTANCE_FLOATS,
      );
      instances.setUsage(DynamicDrawUsage);
      const geometry = new InstancedBufferGeometry();
      geometry.index = shape.index;
      geometry.attributes = {
        ...shape.attributes,
        slot: new InterleavedBufferAttribute(instances, 1, 0),
        size: new InterleavedBufferAttribute(instances, 3, 1),
        color: new InterleavedBufferAttribute(instances, 3, 4),
      };

      material.vertexColors = true;
      const mesh = new Mesh(geometry, this.#poses.patch(material));
      mesh.frustumCulled = false; // Only the GPU knows where the instances are.
      mesh.customDepthMaterial = depthMaterial;
      mesh.castShadow = castsShadow;
      mesh.receiveShadow = true;
      this.#batches.set(Number(model), { mesh, instances });
      this.add(mesh);
    }
  }

  update(frame: Frame | undefined, blend: number): void {
    this.visible = frame !== undefined;
    if (!frame) return;
    this.#poses.update(frame, blend);
    if (frame.header.looksVersion !== this.#looksVersion) this.#sortIntoBatches(frame);
  }

  #sortIntoBatches({ header, looks }: Frame): void {
    this.#looksVersion = header.looksVersion;
    for (const { mesh } of this.#batches.values()) mesh.geometry.instanceCount = 0;

    for (let slot = 0; slot < header.slots; slot++) {
      const look = slot * LOOK_FLOATS;
      const batch = this.#batches.get(looks[look]);
      if (!batch) continue;
      const { array } = batch.instances;
      const at = batch.mesh.geometry.instanceCount++ * INSTANCE_FLOATS;
      array[at] = slot;
      for (let axis = 1; axis <= 3; axis++) array[at + axis] = looks[look + axis];
      this.#color.setHex(looks[look + 4]).toArray(array, at + 4);
    }

    for (const { mesh, instances } of this.#batches.values()) {
      mesh.visible = mesh.geometry.instanceCount > 0;
      instances.clearUpdateRanges();
      instances.addUpdateRange(0, mesh.geometry.instanceCount * INSTANCE_FLOATS);
      instances.needsUpdate = true;
    }
  }
}
