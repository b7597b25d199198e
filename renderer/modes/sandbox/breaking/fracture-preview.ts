import { computed, signal } from '@preact/signals';
import { Color, Group, LineBasicMaterial, LineSegments } from 'three';
import { LOOK_FLOATS } from '../../../../core/contracts/render-instances';
import { awaitsCut } from '../../../../core/document/breaking/cuts';
import { paintedOf, piecePalette } from '../../../../core/document/breaking/piece-models';
import { type BodyPiece, piecesOf } from '../../../../core/document/breaking/pieces';
import type { Body, Id } from '../../../../core/document/document';
import { shapeBounds } from '../../../../core/document/solids';
import { lerp, scale, subtract } from '../../../../core/math/vectors';
import { PieceBatch } from '../../../viewport/piece-batch';
import type { PoseTextures } from '../../../viewport/pose-textures';
import type { DrawContext } from '../../../viewport/viewport';
import type { SandboxController } from '../controller';
import type { Selected } from '../editing/selected';
import { cracksOf } from './cracks';
import { piecesModels } from './piece-models';

/** More would take long to cut, and tell nothing new. */
const MOST_BODIES = 8;
/** Each piece moves out by this share of its distance from the middle of the body's base. */
const SPREAD = 0.55;

interface Shown {
  body: Body;
  pieces: BodyPiece[];
  lines?: LineSegments;
  batch?: PieceBatch;
}

/** How the selected bodies would break: their cracks, or their pieces drawn apart. */
export class FracturePreview {
  readonly isExploded = signal(false);
  /** The first belongs among the overlays, and the second among what is lit. */
  readonly cracks = new Group();
  readonly exploded = new Group();
  readonly #bodies = computed(() => {
    const { assets } = this.sandbox.editor.document.value;
    return this.selected.bodies.value
      .filter((body) => body.fracture && !awaitsCut(body, assets))
      .slice(0, MOST_BODIES);
  });
  /** Those whose pieces are drawn in their place. */
  readonly replaced = computed(() =>
    this.isExploded.value ? this.#bodies.value.map(({ id }) => id) : [],
  );
  readonly #material = new LineBasicMaterial({ color: 0x14181d, fog: false });
  readonly #color = new Color();
  readonly #shown = new Map<Id, Shown>();
  #isDetailed = false;

  constructor(
    private readonly sandbox: SandboxController,
    private readonly selected: Selected,
    private readonly poses: PoseTextures,
  ) {
    sandbox.editor.selection.ids.subscribe(() => (this.isExploded.value = false));
  }

  /** Whether a slot shows a body that is whole, and that this draws in its place. */
  hides(slot: number): boolean {
    const ids = this.replaced.peek();
    const id = ids.length > 0 ? this.sandbox.slots.idAt(slot) : undefined;
    return id !== undefined && ids.includes(id) && this.#wholeSlotOf(id) === slot;
  }

  update({ frame, quality }: DrawContext): void {
    const [bodies, isExploded] = [this.#bodies.value, this.isExploded.value];
    for (const [id, { body }] of this.#shown) {
      const now = bodies.find((other) => other.id === id);
      const isSame =
        now?.shape === body.shape && now.fracture === body.fracture && now.finish === body.finish;
      if (!isSame || quality.isDetailed !== this.#isDetailed) this.#forget(id);
    }
    this.#isDetailed = quality.isDetailed;
    this.cracks.visible = !isExploded;
    this.exploded.visible = isExploded;

    for (const body of bodies) {
      const shown = this.#shown.get(body.id) ?? this.#cut(body);
      if (!shown) continue;
      const [slot, pose] = [this.#wholeSlotOf(body.id), this.sandbox.slots.poseOf(body.id)];
      const part = isExploded ? this.#batchOf(shown) : this.#linesOf(shown);
      part.visible = slot !== undefined;
      if (!frame || !pose || slot === undefined) continue;
      if (part instanceof PieceBatch) {
        part.empty();
        this.#color.setHex(frame.looks[slot * LOOK_FLOATS + 4]);
        for (const index of shown.pieces.keys()) part.push(slot, index, frame.looks, this.#color);
        part.upload();
      } else {
        part.position.set(...pose.position);
        part.quaternion.set(...pose.rotation);
      }
    }
  }

  /** Undefined once it has shattered. */
  #wholeSlotOf(id: Id): number | undefined {
    const slots = this.sandbox.slots.slotsOf(id);
    return slots.length === 1 ? slots[0] : undefined;
  }

  /** Not while its size is being dragged. */
  #cut(body: Body): Shown | undefined {
    const { entities, assets } = this.sandbox.editor.settled;
    const settled = entities.get(body.id);
    if (!body.fracture || settled?.kind !== 'body' || settled.shape !== body.shape)
      return undefined;
    const shown = { body, pieces: piecesOf(body.shape, body.fracture, assets) };
    this.#shown.set(body.id, shown);
    return shown;
  }

  #linesOf(shown: Shown): LineSegments {
    if (shown.lines) return shown.lines;
    const whole = paintedOf(shown.body);
    const inner = piecePalette(whole, this.sandbox.editor.settled.assets).materials.length - 1;
    shown.lines = new LineSegments(
      cracksOf({ whole, pieces: shown.pieces }, inner),
      this.#material,
    );
    this.cracks.add(shown.lines);
    return shown.lines;
  }

  #batchOf(shown: Shown): PieceBatch {
    if (shown.batch) return shown.batch;
    const { assets } = this.sandbox.editor.settled;
    const { min, max } = shapeBounds(shown.body.shape, assets);
    const [x, , z] = lerp(min, max, 0.5);
    // All have the whole's pose, so a pivot on the other side moves a piece outwards.
    const pieces = shown.pieces.map((piece) => ({
      ...piece,
      centre: scale(subtract(piece.centre, [x, min[1], z]), -SPREAD),
    }));
    const models = piecesModels({ whole: paintedOf(shown.body), pieces }, assets, this.#isDetailed);
    shown.batch = new PieceBatch(models, pieces.length, this.poses);
    this.exploded.add(shown.batch);
    return shown.batch;
  }

  #forget(id: Id): void {
    const { lines, batch } = this.#shown.get(id) ?? {};
    lines?.removeFromParent().geometry.dispose();
    batch?.free();
    this.#shown.delete(id);
  }
}
