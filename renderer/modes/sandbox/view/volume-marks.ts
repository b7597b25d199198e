// Draws what has no look of its own: triggers, and the colliders of compounds.
import { computed, type ReadonlySignal } from '@preact/signals';
import {
  BufferAttribute,
  BufferGeometry,
  EdgesGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  Vector3,
} from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import type { Assets } from '../../../../core/document/assets';
import { partsOf } from '../../../../core/document/body-physics';
import { type Id, inherits } from '../../../../core/document/document';
import type { SceneCollider } from '../../../../core/document/schema';
import { outerPoints } from '../../../../core/geometry/outer-points';
import type { MeshShape, Part } from '../../../../core/geometry/shape';
import { collisionShape } from '../../../../core/physics/collision-shape';
import type { SandboxController } from '../controller';

/** Each costs draw calls of its own. */
const MAX_DRAWN = 300;
/** In degrees: an edge between faces that bend less is not drawn. */
const CREASE = 10;
/** In m: how much of an endless plane is drawn. */
const PLANE_SIDE = 40;

const paint = (color: number): { lines: LineBasicMaterial; faces: MeshBasicMaterial } => ({
  lines: new LineBasicMaterial({ color, toneMapped: false }),
  faces: new MeshBasicMaterial({
    color,
    toneMapped: false,
    transparent: true,
    opacity: 0.12,
    depthWrite: false,
    polygonOffset: true,
    polygonOffsetFactor: -1,
  }),
});
const PAINTS = { trigger: paint(0xffb020), collider: paint(0x1457ff) };

interface Drawn {
  id: Id;
  kind: keyof typeof PAINTS;
  volumes: readonly SceneCollider[];
}

function geometryOf(given: Part['shape']): BufferGeometry {
  const shape =
    given.type === 'plane'
      ? (collisionShape({ size: [PLANE_SIDE, PLANE_SIDE], ...given }, 'static') as MeshShape)
      : given;
  if (shape.type === 'mesh')
    return new BufferGeometry()
      .setIndex(new BufferAttribute(shape.indices, 1))
      .setAttribute('position', new BufferAttribute(shape.positions, 3));
  const points = outerPoints(shape);
  return new ConvexGeometry(
    Array.from({ length: points.length / 3 }, (_, i) => new Vector3().fromArray(points, 3 * i)),
  );
}

class Mark extends Group {
  readonly #geometries: BufferGeometry[] = [];

  constructor({ kind, volumes }: Drawn, assets: Assets) {
    super();
    for (const { shape, position, rotation } of volumes.flatMap((volume) =>
      partsOf(volume, assets),
    )) {
      const faces = geometryOf(shape);
      const edges = new EdgesGeometry(faces, CREASE);
      const part = new Mesh(faces, PAINTS[kind].faces).add(
        new LineSegments(edges, PAINTS[kind].lines),
      );
      part.position.set(...position);
      part.quaternion.set(...rotation);
      this.add(part);
      this.#geometries.push(faces, edges);
    }
  }

  override dispose(): void {
    super.dispose();
    this.removeFromParent();
    for (const geometry of this.#geometries) geometry.dispose();
  }
}

/** Triggers always show. Colliders show with the overlay, on the selection, and where nothing else would. */
export class VolumeMarks extends Group {
  readonly #wanted: ReadonlySignal<Drawn[]>;
  #marks = new Map<Id, Map<Drawn['volumes'], Mark>>();
  #shown: Drawn[] = [];

  constructor(private readonly sandbox: SandboxController) {
    super();
    const { document, selection } = sandbox.editor;
    this.#wanted = computed(() => {
      const [scene, showsAll] = [document.value, sandbox.overlays.value.includes('colliders')];
      const selected = new Set(selection.ids.value);
      const wanted: Drawn[] = [];
      for (const body of scene.entities.values()) {
        if (
          body.kind !== 'body' ||
          !(body.colliders ?? body.sensors) ||
          inherits(scene, body.id, 'hidden')
        )
          continue;
        const { id, shape, colliders, sensors } = body;
        if (sensors) wanted.push({ id, kind: 'trigger', volumes: sensors });
        if (colliders && (showsAll || selected.has(id) || shape.type === 'empty'))
          wanted.push({ id, kind: 'collider', volumes: colliders });
      }
      return wanted.slice(0, MAX_DRAWN);
    });
  }

  update(): void {
    if (this.#shown !== this.#wanted.value) this.#show(this.#wanted.value);
    for (const [id, marks] of this.#marks) {
      const pose = this.sandbox.editor.poseOf(id);
      if (!pose) continue;
      for (const mark of marks.values()) {
        mark.position.set(...pose.position);
        mark.quaternion.set(...pose.rotation);
      }
    }
  }

  #show(wanted: Drawn[]): void {
    const old = this.#marks;
    this.#marks = new Map();
    this.#shown = wanted;
    for (const drawn of wanted) {
      const { id, volumes } = drawn;
      const mark =
        old.get(id)?.get(volumes) ?? new Mark(drawn, this.sandbox.editor.document.value.assets);
      old.get(id)?.delete(volumes);
      this.#marks.set(
        id,
        (this.#marks.get(id) ?? new Map<Drawn['volumes'], Mark>()).set(volumes, mark),
      );
      if (!mark.parent) this.add(mark);
    }
    for (const marks of old.values()) for (const mark of marks.values()) mark.dispose();
  }
}
