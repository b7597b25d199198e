import { type BufferGeometry, DoubleSide, Group, type Material, Mesh, type Vector3 } from 'three';
import type { TriangleMesh } from '../../../../core/contracts/sandbox/messages';
import { SEA_LEVEL } from '../../../../core/document/settings';
import { dryLandHeights } from '../../../../core/document/terrain-colors';
import type { Assets } from '../../../../core/document/assets';
import { boundsOf } from '../../../../core/document/bounds';
import type { SceneTerrain } from '../../../../core/document/schema';
import { disposeModels } from '../../../viewport/bodies';
import { type Dress, Ground } from './ground';
import { modelsOf } from './imported';
import { geometryOfMesh, landGeometry, landMaterial } from './land';
import { wireMaterial } from './models';
import { seaGeometry, seaMaterial } from './sea';

/** The width in m of the cells in which the hills' height is looked up. */
const CELL = 2;
/** In m: what that look-up may be too low by. */
const HEIGHT_MARGIN = 1;
/** More triangles than this would make the collider overlay a black sheet. */
const MAX_CAGE_TRIANGLES = 300_000;

const cellOf = (x: number, z: number): number =>
  Math.round(x / CELL) * 65_536 + Math.round(z / CELL);

type Shown = Mesh<BufferGeometry, Material>;

/** Whatever the terrain is. */
export class Landscape extends Group {
  /** How far it reaches from the origin, in m. */
  radius = 0;
  /** Without a terrain, a ground is drawn at this height. */
  floor: number | undefined;
  /** For the collider overlay. */
  readonly cage = new Group();
  readonly #ground = new Ground();
  readonly #ticks = { value: 0 };
  readonly #heights = new Map<number, number>();
  #type: SceneTerrain['type'] | undefined;
  #lowest = 0;
  #parts: Shown[] = [];
  #sea: Shown | undefined;
  /** Those whose material follows the environment and the quality. */
  readonly #tailors = new Map<Shown, (dress: Dress) => Material>();
  #dress: Dress | undefined;

  constructor() {
    super();
    this.add(this.#ground);
  }

  /** Whether a ground is drawn that is only scenery: under a terrain or a set from a file. */
  get isGroundScenery(): boolean {
    return this.#type !== 'plane' && this.#type !== 'hills';
  }

  /** The height of the level ground, if one is drawn. */
  get level(): number | undefined {
    if (this.#type === undefined) return this.floor;
    return this.#type === 'hills' ? undefined : this.#lowest;
  }

  showBackdrop(isShown: boolean): void {
    this.#ground.isClear = !isShown;
    if (this.#sea) this.#sea.visible = isShown;
  }

  /** `distance` is that from the eye to what it looks at, and `ticks` the take's time. */
  update(dress: Dress, view: { eye: Vector3; distance: number; ticks: number }): void {
    const keys = Object.keys(dress) as (keyof Dress)[];
    if (keys.some((key) => dress[key] !== this.#dress?.[key])) this.#putOn(dress);
    this.#ticks.value = view.ticks;
    const [ground, { level }] = [this.#ground, this];
    ground.visible = level !== undefined;
    ground.isSolid = !this.isGroundScenery;
    ground.follow(view.eye, level ?? 0, view.distance, dress.atmosphere.uniforms.haze.value.y);
  }

  setTerrain(
    terrain: SceneTerrain | undefined,
    mesh: TriangleMesh | undefined,
    assets: Assets,
  ): void {
    disposeModels(this.#parts.map((part) => part.removeFromParent()));
    this.#parts = [];
    this.#tailors.clear();
    this.#sea = undefined;
    this.#type = terrain?.type;
    if (terrain && mesh) this.#build(terrain, mesh, assets);

    const { min, max } = boundsOf([mesh?.positions ?? new Float32Array(3)]);
    this.radius = Math.max(...[...min, ...max].map(Math.abs));
    this.#lowest = min[1];
    this.#heights.clear();
    const positions = mesh && terrain?.type === 'hills' ? mesh.positions : [];
    for (let at = 0; at < positions.length; at += 3)
      this.#heights.set(cellOf(positions[at], positions[at + 2]), positions[at + 1]);
  }

  /** Roughly how high the plane, the hills or the sea are: enough to keep a camera out of them. */
  heightNear(x: number, z: number): number {
    if (this.#type !== 'hills') return this.#type === 'plane' ? 0 : -Infinity;
    const at = (i: number, j: number): number =>
      this.#heights.get(cellOf(CELL * i, CELL * j)) ?? SEA_LEVEL;
    const [i, j] = [Math.floor(x / CELL), Math.floor(z / CELL)];
    const across = (row: number): number =>
      at(i, row) + (at(i + 1, row) - at(i, row)) * (x / CELL - i);
    const height = across(j) + (across(j + 1) - across(j)) * (z / CELL - j);
    return Math.max(SEA_LEVEL, height) + HEIGHT_MARGIN;
  }

  #build(terrain: SceneTerrain, mesh: TriangleMesh, assets: Assets): void {
    const asset = terrain.type === 'mesh' ? assets.get(terrain.file) : undefined;
    const hasOwnLook =
      asset?.type === 'model' &&
      asset.parts.some((part) => part.material !== undefined || part.colors);
    if (terrain.type === 'hills') {
      this.#addDressed(
        landGeometry(mesh, (y) => y),
        landMaterial,
      );
      const sea = this.#addDressed(seaGeometry(), (dress) => seaMaterial(mesh, dress, this.#ticks));
      // After the island, so that it is shaded only where that does not hide it.
      this.#sea = Object.assign(sea, { castShadow: false, renderOrder: 0.5 });
    } else if (hasOwnLook && terrain.type === 'mesh') {
      // It collides on both sides.
      for (const { geometry, material } of modelsOf(asset, terrain))
        this.#addPart(new Mesh(geometry, Object.assign(material, { side: DoubleSide })));
    } else {
      const geometry = landGeometry(mesh, dryLandHeights(mesh.positions), terrain.type === 'mesh');
      this.#addDressed(geometry, landMaterial);
    }

    if (mesh.indices.length / 3 > MAX_CAGE_TRIANGLES) return;
    const cage = new Mesh(geometryOfMesh(mesh), Object.assign(wireMaterial(), { opacity: 0.3 }));
    this.#parts.push(cage);
    this.cage.add(cage);
  }

  #addPart(part: Shown): Shown {
    this.#parts.push(Object.assign(part, { castShadow: true, receiveShadow: true }));
    this.add(part);
    return part;
  }

  #addDressed(geometry: BufferGeometry, tailor: (dress: Dress) => Material): Shown {
    const part = this.#addPart(new Mesh(geometry, this.#dress && tailor(this.#dress)));
    this.#tailors.set(part, tailor);
    return part;
  }

  #putOn(dress: Dress): void {
    this.#dress = dress;
    this.#ground.dress(dress);
    for (const [part, tailor] of this.#tailors) {
      part.material.dispose();
      part.material = tailor(dress);
    }
  }
}
