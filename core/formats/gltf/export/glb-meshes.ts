import type { Accessor, Buffer, Document, GLTF, Material, Mesh } from '@gltf-transform/core';
import type { SkinnedMesh, SkinnedPart } from '../../../document/character';
import type { TriangleMesh } from '../../../geometry/shape';
import { type Assets, type Model, uvSetsOf, vertexColorsOf } from '../../../document/assets';
import type { SceneShape } from '../../../document/schema';
import { shapeSurface, type Surface } from '../../../document/shape-surface';
import { InputError } from '../../../document/input-error';
import { cached } from '../../../collections/cached';
import { GlbMaterials } from './glb-materials';
import type { MotionBody } from '../../motion/motion';
import { planeSurface, unitNormals, withinUnit } from './surfaces';

const BODY_COLOR = '#2fbf5b';
const SKIN_COLOR = '#c9ced6';
const GROUND_COLOR = '#9a9a94';
/** Leaves vertex colours as they are. */
const WHITE = '#ffffff';

/** The largest 16-bit index is reserved. */
const MAX_SHORT_VERTICES = 65_535;

const colorOf = (body: MotionBody): string => body.color?.toLowerCase() ?? BODY_COLOR;
const shapeKey = (shape: SceneShape): string => JSON.stringify(shape, Object.keys(shape).sort());

/** Equal for bodies of the same shape and colour. */
export const lookKey = (body: MotionBody): string => colorOf(body) + shapeKey(body.shape);

interface Vertices {
  indices: Accessor;
  attributes: Record<string, Accessor>;
}

/** Makes one mesh for each look. Meshes that differ only in colour share their vertices. */
export class GlbMeshes {
  readonly #document: Document;
  readonly #assets: Assets;
  readonly #buffer: Buffer;
  readonly #materials: GlbMaterials;
  readonly #meshes = new Map<string | SkinnedMesh, Mesh | null>();
  readonly #surfaces = new Map<string, Surface>();
  readonly #vertices = new Map<Surface, Vertices>();

  constructor(document: Document, assets: Assets) {
    this.#document = document;
    this.#assets = assets;
    this.#buffer = document.createBuffer();
    this.#materials = new GlbMaterials(document);
  }

  ofBody(body: MotionBody): Mesh | null {
    const { shape } = body;
    const color = colorOf(body);
    if (shape.type === 'empty') return null;
    if (shape.type === 'model') {
      const model = this.#assets.get(shape.file);
      if (model?.type !== 'model') {
        throw new InputError(`${body.name}: the model ${shape.file} is not loaded`);
      }
      return cached(this.#meshes, color + shape.file, () => this.#ofModel(model, color));
    }
    return cached(this.#meshes, lookKey(body), () => {
      const surface = cached(this.#surfaces, shapeKey(shape), () => shapeSurface(shape));
      return this.#mesh([surface], () => this.#materials.plain(color));
    });
  }

  /** Copies of a character share it. */
  ofSkin(model: Model, mesh: SkinnedMesh): Mesh | null {
    return cached(this.#meshes, mesh, () =>
      this.#ofModel({ ...model, parts: mesh.parts }, SKIN_COLOR),
    );
  }

  ofPlane(reach: number): Mesh | null {
    return this.ofGround(planeSurface(reach));
  }

  ofGround(mesh: TriangleMesh, colors?: Float32Array): Mesh | null {
    return this.#mesh([{ ...mesh, colors }], (surface) => this.#paint(surface, GROUND_COLOR));
  }

  ofGroundModel(model: Model): Mesh | null {
    return this.#ofModel(model, GROUND_COLOR);
  }

  /** `color` is for the parts that have none of their own. */
  #ofModel(model: Model, color: string): Mesh | null {
    return this.#mesh(model.parts, (part) =>
      part.material === undefined
        ? this.#paint(part, color)
        : this.#materials.ofModel(model, part.material, uvSetsOf(part).length),
    );
  }

  #paint(surface: Surface, color: string): Material {
    return this.#materials.plain(surface.colors ? WHITE : color);
  }

  /** Null without triangles, since glTF allows no empty mesh. */
  #mesh<S extends Surface>(surfaces: S[], materialOf: (surface: S) => Material): Mesh | null {
    const drawn = surfaces.filter(({ indices }) => indices.length > 0);
    if (drawn.length === 0) return null;
    const mesh = this.#document.createMesh();
    for (const surface of drawn) {
      const { indices, attributes } = cached(this.#vertices, surface, () => this.#store(surface));
      const primitive = this.#document.createPrimitive().setIndices(indices);
      for (const [name, values] of Object.entries(attributes)) primitive.setAttribute(name, values);
      mesh.addPrimitive(primitive.setMaterial(materialOf(surface)));
    }
    return mesh;
  }

  #store(surface: Surface & Partial<SkinnedPart>): Vertices {
    const { positions, indices, normals, joints, weights } = surface;
    const colors = vertexColorsOf(surface);
    const accessor = (type: GLTF.AccessorType, array: ReturnType<Accessor['getArray']>): Accessor =>
      this.#document.createAccessor('', this.#buffer).setType(type).setArray(array);
    const uvSets = uvSetsOf(surface).map((uvs, set): [string, Accessor] => [
      `TEXCOORD_${set}`,
      accessor('VEC2', new Float32Array(uvs)),
    ]);
    const Indices = positions.length / 3 <= MAX_SHORT_VERTICES ? Uint16Array : Uint32Array;
    return {
      indices: accessor('SCALAR', new Indices(indices)),
      attributes: {
        POSITION: accessor('VEC3', new Float32Array(positions)),
        ...(normals && { NORMAL: accessor('VEC3', unitNormals(normals)) }),
        ...Object.fromEntries(uvSets),
        ...(joints && { JOINTS_0: accessor('VEC4', new Uint16Array(joints)) }),
        ...(weights && { WEIGHTS_0: accessor('VEC4', new Float32Array(weights)) }),
        ...(colors && { COLOR_0: accessor(`VEC${colors.width}`, colors.values.map(withinUnit)) }),
      },
    };
  }
}
