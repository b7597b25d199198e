import { effect } from '@preact/signals';
import { Color, Fog, HemisphereLight, type PerspectiveCamera, Scene, Vector3 } from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import type { ModelShape } from '../../../../physics-worker/protocol/sandbox/messages';
import type { Asset } from '../../../../physics-worker/protocol/document/assets';
import { Instruments } from '../../../instruments/instruments';
import { Bodies } from '../../../view/bodies';
import { createSky, SUN_DIRECTION } from '../../../view/sky';
import { Sun } from '../../../view/sun';
import type { Moment, View } from '../../../view/viewport';
import type { SandboxController } from '../controller';
import { CameraRig } from './camera-rig';
import { Gizmo } from './gizmo';
import { modelsOf } from './imported';
import { Landscape } from './landscape';
import { createCages, createModels, wireMaterial } from './models';
import { Segments } from './segments';

const DAY = { horizon: new Color(0xd3e8f4), zenith: new Color(0x2f8ae0) };
/** A velocity is drawn as the way that it would go in this many s, a contact's normal this many m long. */
const VELOCITY_SECONDS = 0.25;
const NORMAL_LENGTH = 0.4;
/** The fog is whole at this many m, or further out around a larger terrain. */
const FOG_REACH = 800;

function cornersOf(points: Float32Array): Vector3[] {
  return Array.from({ length: points.length / 3 }, (_, i) =>
    new Vector3().fromArray(points, 3 * i),
  );
}

export class SandboxView implements View {
  readonly mode = 'sandbox';
  readonly scene = new Scene();
  readonly landscape = new Landscape();
  readonly instruments = new Instruments();
  readonly rig: CameraRig;
  readonly gizmo: Gizmo;
  readonly #bodies = new Bodies(createModels());
  readonly #cages = new Bodies(createCages());
  readonly #fog = new Fog(DAY.horizon);
  readonly #sun = new Sun(0xfff3e0, 2.1, SUN_DIRECTION);

  constructor(
    element: HTMLElement,
    private readonly sandbox: SandboxController,
  ) {
    this.rig = new CameraRig(element, (x, z) => this.landscape.heightNear(x, z));
    this.gizmo = new Gizmo(sandbox, this.rig);
    const [contacts, velocities, joints] = [
      new Segments(0xff3355, 5),
      new Segments(0x1457ff, 4),
      new Segments(0xff8a00, 7),
    ];
    // Joints are always drawn faintly, or a body would hang from nothing.
    const tethers = new Segments(0x3a4350, 0, false);
    effect(() => {
      const [report, showsJoints] = [
        sandbox.report.value,
        sandbox.overlays.value.includes('joints'),
      ];
      contacts.show(report?.contacts, NORMAL_LENGTH);
      velocities.show(report?.velocities, VELOCITY_SECONDS);
      joints.show(showsJoints ? report?.joints : undefined);
      tethers.show(showsJoints ? undefined : report?.joints);
    });

    this.scene.fog = this.#fog;
    this.scene.add(
      createSky(DAY),
      new HemisphereLight(0xc4dcff, 0xd9b98c, 1.75),
      this.#sun,
      this.landscape,
    );
    this.scene.add(
      this.#bodies,
      this.#cages,
      this.gizmo,
      contacts,
      velocities,
      joints,
      tethers,
      this.instruments,
    );
  }

  get camera(): PerspectiveCamera {
    return this.rig.camera;
  }

  /** Says what an imported model looks like. It takes memory on the GPU only while a body has it. */
  define(
    model: number,
    shape: ModelShape,
    hulls: readonly Float32Array[],
    asset: Asset | undefined,
  ): void {
    this.#bodies.define(model, () => (asset?.type === 'model' ? modelsOf(asset, shape) : []));
    this.#cages.define(model, () =>
      hulls.map((hull) => ({
        geometry: new ConvexGeometry(cornersOf(hull)),
        material: wireMaterial(),
        castsShadow: false,
      })),
    );
  }

  forgetModels(): void {
    this.#bodies.forgetDefined();
    this.#cages.forgetDefined();
  }

  update(moment: Moment): void {
    const { frame, blend, seconds, size, quality } = moment;
    const { rig, landscape } = this;
    const overlays = this.sandbox.overlays.value;
    const reach = Math.max(FOG_REACH, 5 * landscape.radius);
    Object.assign(this.#fog, { near: 0.09 * reach, far: reach });
    rig.update(seconds, size.width / size.height, reach);
    // In steps, so that shadows do not swim while the camera moves.
    this.#sun.cover(
      new Vector3(...rig.target),
      1.5 ** Math.ceil(Math.log(1.4 * rig.distance) / Math.log(1.5)),
    );
    this.#sun.setShadowSize(quality.shadowSize);

    landscape.showsCollider = overlays.includes('colliders');
    this.#bodies.marksSleepers = overlays.includes('sleeping');
    this.#bodies.update(frame, blend);
    this.#cages.update(overlays.includes('colliders') ? frame : undefined, blend);
    this.gizmo.update(frame, blend);
    const trace = this.sandbox.shownTrace;
    this.instruments.update(moment, this.camera, trace ? this.sandbox.marks : [], trace);
  }
}
