import { computed, effect } from '@preact/signals';
import { Group, type PerspectiveCamera, Scene, Vector3, type WebGLRenderer } from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import type { ModelEvent, ModelShape } from '../../../../core/contracts/sandbox/messages';
import type { Asset, Assets } from '../../../../core/document/assets';
import type { Mark } from '../../../../core/contracts/instruments';
import { Instruments } from '../../../instruments/instruments';
import { Bodies } from '../../../viewport/bodies';
import type { Effects } from '../../../viewport/draw-view';
import { PoseTextures } from '../../../viewport/pose-textures';
import type { DrawContext, View } from '../../../viewport/viewport';
import { FracturePreview } from '../breaking/fracture-preview';
import { piecesCage, piecesModels, piecesSilhouette } from '../breaking/piece-models';
import type { SandboxController } from '../controller';
import type { Selected } from '../editing/selected';
import { RigsView } from '../rigs/rigs-view';
import type { Tools } from '../tools/tools';
import { Highlights } from './highlights';
import type { Hover } from './hover';
import { modelsOf, silhouetteOf } from './imported';
import { FieldMarks } from './field-marks';
import { JointMarks } from './joint-marks';
import { createCages, createModels, wireMaterial } from './models';
import type { Outdoors } from './outdoors';
import { Segments } from './segments';
import { VolumeMarks } from './volume-marks';

/** A velocity is drawn as the way that it would go in this many s, a contact's normal this many m long. */
const VELOCITY_SECONDS = 0.25;
const NORMAL_LENGTH = 0.4;

function cornersOf(points: Float32Array): Vector3[] {
  return Array.from({ length: points.length / 3 }, (_, i) =>
    new Vector3().fromArray(points, 3 * i),
  );
}

function shrunk(mark: Mark, scale: number): Mark {
  if (mark.type !== 'arrow') return mark;
  return { ...mark, vector: new Vector3(...mark.vector).multiplyScalar(scale).toArray() };
}

export class SandboxView implements View {
  readonly mode = 'sandbox';
  readonly instruments = new Instruments();
  /** What pictures and films leave out. It has no lights. */
  readonly overlays = new Scene();
  readonly rigs: RigsView;
  readonly fracturePreview: FracturePreview;
  /** Moves the rig to the scene's camera, once the frame's bodies are known. */
  aimCamera: ((context: DrawContext) => void) | undefined;
  readonly #contents = new Group();
  readonly #poses = new PoseTextures();
  readonly #bodies = new Bodies(createModels(), {
    poses: this.#poses,
    takes: (slot): boolean => !this.fracturePreview.hides(slot) && !this.rigs.covers(slot),
  });
  readonly #cages = new Bodies(createCages(), { poses: this.#poses });
  readonly #highlights: Highlights;
  readonly #jointMarks: JointMarks;
  readonly #volumeMarks: VolumeMarks;

  constructor(
    readonly scene: Outdoors,
    private readonly sandbox: SandboxController,
    selected: Selected,
    private readonly tools: Tools,
    hover: Hover,
  ) {
    this.rigs = new RigsView(sandbox, () => this.#bodies.refresh());
    this.#jointMarks = new JointMarks({ sandbox, selected }, tools);
    this.#volumeMarks = new VolumeMarks(sandbox);
    const preview = (this.fracturePreview = new FracturePreview(sandbox, selected, this.#poses));
    preview.replaced.subscribe(() => this.#bodies.refresh());
    const outlined = computed(() => (preview.isExploded.value ? [] : selected.bodies.value));
    this.#highlights = new Highlights(this.#poses, sandbox.slots, outlined, hover.id);
    const [contacts, velocities, joints] = [
      new Segments(0xff3355, 5),
      new Segments(0x1457ff, 4),
      new Segments(0xff8a00, 7),
    ];
    // Joints are always drawn faintly, or a body would hang from nothing.
    const tethers = new Segments(0x8791a0, 0, false);
    effect(() => {
      const [report, showsJoints] = [
        sandbox.report.value,
        sandbox.overlays.value.includes('joints'),
      ];
      const scale = scene.rig.scale.value;
      contacts.show(report?.contacts, NORMAL_LENGTH * scale);
      velocities.show(report?.velocities, VELOCITY_SECONDS * Math.sqrt(scale));
      joints.show(showsJoints ? report?.joints : undefined);
      tethers.show(showsJoints ? undefined : report?.joints);
    });

    const fields = new FieldMarks(sandbox);
    this.#contents.add(this.#bodies, preview.exploded, this.rigs, tethers, fields.water);
    this.overlays.add(
      fields.lines,
      this.#cages,
      scene.landscape.cage,
      preview.cracks,
      this.#jointMarks,
      this.#volumeMarks,
      tools.gizmo,
      this.instruments,
      contacts,
      velocities,
      joints,
    );
  }

  get camera(): PerspectiveCamera {
    return this.scene.rig.camera;
  }

  get effects(): Effects {
    return this.scene.effects;
  }

  showBackdrop(isShown: boolean): void {
    this.scene.showBackdrop(isShown);
  }

  drawOverlays(renderer: WebGLRenderer): void {
    this.#highlights.draw(renderer, this.camera);
    renderer.render(this.overlays, this.camera);
  }

  /** Says what an imported model looks like. It takes memory on the GPU only while a body has it. */
  define(
    model: number,
    shape: ModelShape,
    hulls: readonly Float32Array[],
    asset: Asset | undefined,
  ): void {
    this.#bodies.define(model, () => (asset?.type === 'model' ? modelsOf(asset, shape) : []));
    this.#highlights.define(model, () =>
      asset?.type === 'model' ? [{ geometry: silhouetteOf(asset, shape) }] : [],
    );
    this.#cages.define(model, () => {
      const isMesh = shape.collider === 'mesh' && asset?.type === 'model';
      const geometries = isMesh
        ? [silhouetteOf(asset, shape)]
        : hulls.map((hull) => new ConvexGeometry(cornersOf(hull)));
      return geometries.map((geometry) => ({
        geometry,
        material: wireMaterial(),
        castsShadow: false,
      }));
    });
  }

  /** The same for the pieces of a body. */
  definePieces(event: Extract<ModelEvent, { type: 'pieces' }>, assets: Assets): void {
    const set = { first: event.model, count: event.pieces.length };
    this.#bodies.definePieces({
      ...set,
      make: (isDetailed) => piecesModels(event, assets, isDetailed),
    });
    this.#highlights.definePieces(set, () => piecesSilhouette(event));
    this.#cages.definePieces({
      ...set,
      make: () => [{ geometry: piecesCage(event), material: wireMaterial(), castsShadow: false }],
    });
  }

  forgetModels(): void {
    for (const bodies of [this.#bodies, this.#cages, this.#highlights]) bodies.forgetDefined();
  }

  update(context: DrawContext): void {
    const { frame, blend, size } = context;
    const overlays = this.sandbox.overlays.value;
    this.sandbox.slots.frame = frame;
    this.rigs.update(context);
    this.aimCamera?.(context);
    this.scene.update(context, this.#contents, size.width / size.height);
    this.scene.landscape.cage.visible = overlays.includes('colliders');
    this.#bodies.marksSleepers = overlays.includes('sleeping');
    this.#bodies.showsFinishes = context.quality.isDetailed;
    this.#bodies.update(frame, blend);
    this.#cages.update(overlays.includes('colliders') ? frame : undefined, blend);
    this.#highlights.update(context);
    this.fracturePreview.update(context);
    this.#volumeMarks.update();
    this.#jointMarks.update(this.scene.rig.distance);
    this.tools.gizmo.update(this.tools.showsGizmo ? frame : undefined);
    const trace = this.sandbox.shownTrace;
    const marks = trace
      ? this.sandbox.marks.map((mark) => shrunk(mark, this.scene.rig.scale.value))
      : [];
    this.instruments.update(context, this.camera, marks, trace);
  }
}
