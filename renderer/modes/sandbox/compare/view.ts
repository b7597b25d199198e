import { effect, type ReadonlySignal } from '@preact/signals';
import { Color, Group, type PerspectiveCamera, type WebGLRenderer } from 'three';
import { ENGINES } from '../../../../core/contracts/engines/engines';
import { laneOfSlot } from '../../../../core/contracts/compare';
import { PAGE_COLORS, type Settings } from '../../../../core/contracts/ipc/settings';
import type { Assets } from '../../../../core/document/assets';
import { Bodies, type Model } from '../../../viewport/bodies';
import type { Effects } from '../../../viewport/draw-view';
import { PoseTextures } from '../../../viewport/pose-textures';
import { ghostOf } from '../../../viewport/shapes';
import type { DrawContext, View } from '../../../viewport/viewport';
import { piecesModels } from '../breaking/piece-models';
import { modelsOf } from '../view/imported';
import { createModels } from '../view/models';
import type { Outdoors } from '../view/outdoors';
import type { CompareController } from './controller';

/** They hide what is behind them, or in a heap the last engine's colour would cover the rest. */
const GHOST = { opacity: 0.7, depthWrite: true };

/** Each engine's bodies in a pane of its own, or all of them as ghosts, seen by one camera. */
export class CompareView implements View {
  readonly mode = 'compare';
  /** Where each lane is drawn, in CSS pixels. Ghosts share one. */
  panes: readonly DOMRect[] = [];
  readonly #contents = new Group();
  readonly #poses = new PoseTextures();
  #lanes: Bodies[] = [];
  #width = 1;

  constructor(
    readonly scene: Outdoors,
    private readonly compare: CompareController,
    assets: ReadonlySignal<Assets>,
    private readonly theme: ReadonlySignal<Settings['theme']>,
  ) {
    effect(() => this.#makeLanes(assets.peek()));
  }

  get camera(): PerspectiveCamera {
    return this.scene.rig.camera;
  }

  get effects(): Effects {
    return this.scene.effects;
  }

  update(context: DrawContext): void {
    const { frame, blend, size } = context;
    const { width, height } = this.panes.at(0) ?? size;
    this.#width = size.width;
    this.scene.update(context, this.#contents, width / height);
    for (const lane of this.#lanes) {
      lane.showsFinishes = context.quality.isDetailed;
      lane.update(frame, blend);
    }
  }

  draw(renderer: WebGLRenderer, drawScene: () => void): void {
    const canvas = renderer.domElement;
    const ratio = canvas.width / this.#width;
    const shown = this.#lanes.filter(({ visible }) => visible);
    const usualColor = renderer.getClearColor(new Color());
    renderer.setClearColor(PAGE_COLORS[this.theme.peek()]); // For what lies between the panes.
    renderer.clear();
    renderer.setScissorTest(true);
    this.panes.forEach(({ left, bottom, width, height }, lane) => {
      const area = [
        left * ratio,
        canvas.height - bottom * ratio,
        width * ratio,
        height * ratio,
      ] as const;
      renderer.setViewport(...area);
      renderer.setScissor(...area);
      shown.forEach((bodies, i) => (bodies.visible = i === lane || this.panes.length === 1));
      drawScene();
    });
    renderer.setScissorTest(false);
    renderer.setViewport(0, 0, canvas.width, canvas.height);
    renderer.setClearColor(usualColor);
  }

  #makeLanes(assets: Assets): void {
    const { trace, engines, layout, models } = this.compare;
    for (const lane of this.#lanes) lane.free();
    const ids = trace.value ? engines.peek() : [];
    const asGhosts = layout.value === 'ghosts';
    const dress = (model: Model): Model => (asGhosts ? ghostOf(model, GHOST) : model);
    this.#lanes = ids.map((id, lane) => {
      const shapes = Object.entries(createModels()).map(
        ([number, model]) => [number, dress(model)] as const,
      );
      const bodies = new Bodies(Object.fromEntries(shapes), {
        poses: this.#poses,
        takes: (slot) => laneOfSlot(slot, ids.length) === lane,
        color: asGhosts ? ENGINES[id].color : undefined,
      });
      for (const event of models.value) {
        if (event.type === 'pieces') {
          const make = (isDetailed: boolean): Model[] =>
            piecesModels(event, assets, isDetailed).map(dress);
          bodies.definePieces({ first: event.model, count: event.pieces.length, make });
          continue;
        }
        const { model, shape } = event;
        const asset = assets.get(shape.file);
        bodies.define(model, () =>
          asset?.type === 'model' ? modelsOf(asset, shape).map(dress) : [],
        );
      }
      this.#contents.add(bodies);
      return bodies;
    });
  }
}
