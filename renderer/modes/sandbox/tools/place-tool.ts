import { computed, effect, signal, untracked } from '@preact/signals';
import { type Body, bodyOf } from '../../../../core/document/document';
import { type Material, matterOf } from '../../../../core/document/operations/materials';
import { placeEdit, type SurfacePoint } from '../../../../core/document/operations/place';
import { scaledShape } from '../../../../core/document/operations/transform';
import type { SceneShape } from '../../../../core/document/schema';
import { sameData } from '../../../../core/collections/same-data';
import type { SandboxController } from '../controller';
import type { Snapping } from '../editing/snapping';
import type { CameraRig } from '../view/camera-rig';

export const PRIMITIVES = {
  Box: { type: 'box', size: [1, 1, 1] },
  Sphere: { type: 'sphere', radius: 0.5 },
  Capsule: { type: 'capsule', radius: 0.4, height: 1.8 },
  Cylinder: { type: 'cylinder', radius: 0.5, height: 1 },
} satisfies Record<string, SceneShape>;

const COLORS = ['#3d8bfd', '#ff9640', '#f2495c', '#ffd943', '#8f7bff', '#2fd6c3'];

/** Sets bodies down. Whatever size and material the last one is given, the next one starts with. */
export class PlaceTool {
  readonly chosen = signal<SceneShape>(PRIMITIVES.Box);
  readonly material = signal<Material>();
  /** By the shape that was chosen: what it was then changed to. */
  readonly #resized = signal<ReadonlyMap<SceneShape, SceneShape>>(new Map());
  /** What the next click makes. Until it is resized, a primitive suits the scale of the view. */
  readonly shape = computed(() => {
    const [chosen, by] = [this.chosen.value, this.rig.scale.value];
    const usual = chosen.type === 'model' ? chosen : scaledShape(chosen, [by, by, by]);
    return this.#resized.value.get(chosen) ?? usual;
  });
  readonly remembers = computed(
    () => this.material.value !== undefined || this.#resized.value.has(this.chosen.value),
  );
  readonly #last = signal<{ chosen: SceneShape; body: Body }>();
  #count = 0;

  constructor(
    private readonly sandbox: SandboxController,
    private readonly rig: CameraRig,
    private readonly snapping: Snapping,
  ) {
    effect(() => {
      const last = this.#last.value;
      const now = last && bodyOf(sandbox.editor.settled, last.body.id);
      if (now && now !== last.body) untracked(() => this.#learn(last.chosen, last.body, now));
    });
  }

  readonly forget = (): void => {
    this.#last.value = this.material.value = undefined;
    this.#resized.value = new Map();
  };

  place(spot: SurfacePoint): void {
    const { editor } = this.sandbox;
    const shape = this.shape.value;
    const matter = { color: COLORS[this.#count++ % COLORS.length], ...this.material.value };
    // A model has colours of its own.
    const draft = { ...matter, shape, ...(shape.type === 'model' && { color: undefined }) };
    const grid = this.snapping.isOn.value ? this.snapping.grid.value : undefined;
    const [id] = editor.edit('Place', placeEdit(editor.settled, draft, spot, grid)) ?? [];
    const body = bodyOf(editor.settled, id);
    this.#last.value = body && { chosen: this.chosen.value, body };
  }

  #learn(chosen: SceneShape, before: Body, body: Body): void {
    this.#last.value = { chosen, body };
    if (!sameData(before.shape, body.shape))
      this.#resized.value = new Map(this.#resized.value).set(chosen, body.shape);
    if (!sameData(matterOf(before), matterOf(body))) this.material.value = matterOf(body);
  }
}
