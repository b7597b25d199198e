import {
  BufferAttribute,
  type BufferGeometry,
  type Color,
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  type Material,
  Mesh,
  MeshDepthMaterial,
} from 'three';
import { LOOK_FLOATS } from '../../core/contracts/render-instances';
import { sameBits } from '../../core/collections/same-bits';
import { disposeModels } from './dispose-models';
import type { PoseTextures } from './pose-textures';

/** One material's share of all the pieces of a body. Each vertex has a `piece` and a `pivot`. */
export interface PiecesModel {
  geometry: BufferGeometry;
  material: Material;
  castsShadow?: boolean;
  /** Whether the body's colour is left out of it. */
  isUntinted?: boolean;
}

/** The pieces of one body. A piece's state is its slot, or -1; the body's size, colour and seed follow. */
interface Copy {
  meshes: Mesh<InstancedBufferGeometry>[];
  state: Float32Array;
  shown: Float32Array;
}

const SHARED_FLOATS = 7;
const WHITE = [1, 1, 1];

/** Draws a broken body with one call for each material, however many pieces it is in. */
export class PieceBatch extends Group {
  readonly #depth: MeshDepthMaterial;
  readonly #copies: Copy[] = [];
  /** Those in use, by their bodies' ids. */
  readonly #used = new Map<number, Copy>();

  constructor(
    private readonly parts: readonly PiecesModel[],
    private readonly pieceCount: number,
    poses: PoseTextures,
  ) {
    super();
    for (const { material } of parts) poses.patch(material, { hasPivots: true });
    this.#depth = poses.patch(new MeshDepthMaterial(), { hasPivots: true });
  }

  get isEmpty(): boolean {
    return this.#used.size === 0;
  }

  empty(): void {
    this.#used.clear();
  }

  push(slot: number, piece: number, looks: Float32Array, color: Color): void {
    const at = slot * LOOK_FLOATS;
    const id = looks[at + 5];
    let copy = this.#used.get(id);
    if (!copy) {
      copy = this.#copies[this.#used.size] ??= this.#createCopy();
      this.#used.set(id, copy);
      copy.state.fill(-1).set([...looks.subarray(at + 1, at + 4), ...color, id], this.pieceCount);
    }
    copy.state[piece] = slot;
  }

  upload(): void {
    this.#copies.forEach((copy, i) => {
      for (const mesh of copy.meshes) mesh.visible = i < this.#used.size;
      if (!sameBits(copy.state, copy.shown)) this.#show(copy);
    });
  }

  free(): void {
    this.removeFromParent();
    for (const { geometry } of this.#copies.flatMap(({ meshes }) => meshes)) geometry.dispose();
    disposeModels(this.parts);
    this.#depth.dispose();
  }

  #createCopy(): Copy {
    const meshes = this.parts.map(({ geometry: shape, material, castsShadow = true }) => {
      const shared = (width: number): BufferAttribute =>
        new InstancedBufferAttribute(new Float32Array(width), width);
      const slot = new BufferAttribute(new Float32Array(shape.attributes.piece.count), 1);
      const geometry = Object.assign(new InstancedBufferGeometry(), {
        index: shape.index,
        attributes: {
          ...shape.attributes,
          slot,
          size: shared(3),
          tint: shared(3),
          seed: shared(1),
        },
        instanceCount: 1,
      });
      return Object.assign(new Mesh(geometry, material), {
        frustumCulled: false, // Only the GPU knows where the pieces are.
        customDepthMaterial: this.#depth,
        castShadow: castsShadow,
        receiveShadow: true,
      });
    });
    for (const mesh of meshes) this.add(mesh);
    const floats = this.pieceCount + SHARED_FLOATS;
    return { meshes, state: new Float32Array(floats), shown: new Float32Array(floats) };
  }

  #show({ meshes, state, shown }: Copy): void {
    shown.set(state);
    const shared = state.subarray(this.pieceCount);
    meshes.forEach(({ geometry }, part) => {
      const { piece, slot, size, tint, seed } = geometry.attributes;
      for (let i = 0; i < slot.count; i++) slot.array[i] = state[piece.array[i]];
      size.array.set(shared.subarray(0, 3));
      tint.array.set(this.parts[part].isUntinted ? WHITE : shared.subarray(3, 6));
      seed.array[0] = shared[6];
      for (const attribute of [slot, size, tint, seed]) attribute.needsUpdate = true;
    });
  }
}
