// The meshes that a file gains: what bodies from elsewhere look like, and what colliders are made of.
import { Document, Format, type Mesh, WebIO } from '@gltf-transform/core';
import { Matrix4, Vector3 } from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import type { Asset, Assets } from '../../../document/assets';
import { placementMatrix } from '../../../document/bounds';
import type { Body } from '../../../document/document';
import { splitFragment } from '../../../document/fragments';
import type { SceneShape, SceneTerrain } from '../../../document/schema';
import { modelNamed } from '../../../document/solids';
import { terrainMesh } from '../../../document/terrain';
import { joinMeshes, weld } from '../../../geometry/meshes';
import type { TriangleMesh } from '../../../geometry/shape';
import { cached } from '../../../collections/cached';
import { GlbMeshes } from '../export/glb-meshes';
import { placeGeometry } from '../gltf-geometry';
import { MATERIAL_EXTENSIONS } from '../material-features';
import type { GltfRewriter } from '../rewrite/rewriter';
import type { SourceScene } from '../rewrite/source-scene';
import { readNodePhysics } from '../scene/physics-json';

type ModelShape = Extract<SceneShape, { type: 'model' }>;

function hullMesh(points: Float32Array): TriangleMesh {
  const corners = Array.from({ length: points.length / 3 }, (_, i) =>
    new Vector3().fromArray(points, 3 * i),
  );
  return weld(new Float32Array(new ConvexGeometry(corners).attributes.position.array));
}

/** Each method gives the index that a mesh will have in the file. A model's is at a scale of 1. */
export class AddedMeshes {
  readonly #document = new Document();
  readonly #assets: Map<string, Asset>;
  readonly #looks: GlbMeshes;
  readonly #indices = new Map<Mesh, number>();
  readonly #bare = new Map<unknown, number>();
  readonly #first: number;

  /** `source` is the file that is being rewritten, as it was. */
  constructor(
    private readonly file: GltfRewriter,
    assets: Assets,
    private readonly source: SourceScene | undefined,
  ) {
    this.#assets = new Map(assets);
    this.#looks = new GlbMeshes(this.#document, this.#assets);
    this.#first = file.json.meshes?.length ?? 0;
  }

  ofLook({ id, name, shape, color }: Body): number | undefined {
    if (shape.type !== 'model')
      return this.#indexOf(this.#looks.ofBody({ key: id, name, shape, color }));
    const upright = { ...shape, file: this.#upright(shape) };
    return (
      this.#own(shape) ??
      this.#indexOf(this.#looks.ofBody({ key: id, name, shape: upright, color }))
    );
  }

  /** `reach` is how far a plane is drawn, in m. */
  ofTerrain(terrain: SceneTerrain, reach: number): number | undefined {
    if (terrain.type === 'plane') return this.#indexOf(this.#looks.ofPlane(reach));
    if (terrain.type !== 'mesh')
      return this.#indexOf(this.#looks.ofGround(terrainMesh(terrain, this.#assets)));
    return this.#indexOf(
      this.#looks.ofGroundModel(modelNamed(this.#upright(terrain), this.#assets)),
    );
  }

  ofModelCollider(shape: ModelShape): number {
    const file = this.#upright(shape);
    return (
      this.#own(shape) ?? this.#ofBare(file, () => joinMeshes(modelNamed(file, this.#assets).parts))
    );
  }

  /** For a collider that is a mesh of the file's under the uneven scale of a node: those two. */
  originOf({ file: name, scale, up }: ModelShape): { node: number; mesh: number } | undefined {
    const { file, fragment } = splitFragment(name);
    const { source } = this;
    if (file !== source?.file || scale !== 1 || up !== 'y') return undefined;
    if (fragment?.kind !== 'collider' && fragment?.kind !== 'trigger') return undefined;
    const { nodes = [] } = source.original.json;
    const geometry = readNodePhysics(nodes[fragment.index], fragment.index)[fragment.kind]
      ?.geometry;
    const holder = geometry?.node === undefined ? undefined : nodes[geometry.node];
    const isPlain = (holder?.children ?? holder?.skin ?? holder?.weights) === undefined;
    const mesh = holder?.mesh ?? geometry?.mesh;
    return isPlain && mesh !== undefined ? { node: fragment.index, mesh } : undefined;
  }

  ofHull(points: Float32Array): number {
    return this.#ofBare(points, () => hullMesh(points));
  }

  /** Puts them all into the file. */
  async finish(): Promise<void> {
    if (this.#indices.size === 0) return;
    const io = new WebIO().registerExtensions(MATERIAL_EXTENSIONS);
    const { json, resources } = await io.writeJSON(this.#document, { format: Format.GLB });
    this.file.append({ json, binary: Object.values(resources)[0] });
  }

  /** A mesh that the file has already. */
  #own({ file: name, up }: ModelShape): number | undefined {
    const { file, fragment } = splitFragment(name);
    return file === this.source?.file && fragment?.kind === 'mesh' && up === 'y'
      ? fragment.index
      : undefined;
  }

  /** The name of a model that has y up. A node's turn is its body's, so the vertices must turn. */
  #upright({ file, up }: Pick<ModelShape, 'file' | 'up'>): string {
    if (up === 'y') return file;
    const name = `${file}\nupright`;
    cached(this.#assets, name, () => {
      const model = modelNamed(file, this.#assets);
      const turn = new Matrix4().fromArray(placementMatrix({ scale: 1, up }));
      return {
        ...model,
        parts: model.parts.map((part) => ({ ...part, ...placeGeometry(part, turn) })),
      };
    });
    return name;
  }

  /** They are written in the order of their making, and each is asked about as it is made. */
  #indexOf(mesh: Mesh | null): number | undefined {
    return mesh ? cached(this.#indices, mesh, () => this.#first + this.#indices.size) : undefined;
  }

  #ofBare(key: unknown, make: () => TriangleMesh): number {
    return cached(this.#bare, key, () => {
      const { positions, indices } = make();
      const document = this.#document;
      const [buffer] = document.getRoot().listBuffers();
      const primitive = document
        .createPrimitive()
        .setIndices(document.createAccessor('', buffer).setArray(new Uint32Array(indices)))
        .setAttribute(
          'POSITION',
          document.createAccessor('', buffer).setType('VEC3').setArray(new Float32Array(positions)),
        );
      return this.#indexOf(document.createMesh('collider').addPrimitive(primitive)) ?? this.#first;
    });
  }
}
