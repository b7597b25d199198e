import { effect } from '@preact/signals';
import { Color, Fog, Group, HemisphereLight, Scene, Vector3 } from 'three';
import { figure } from '../../../../core/math/figure';
import { type Brief, LabModel, type Staging } from '../../../../core/contracts/lab';
import type { Vec3 } from '../../../../core/contracts/instruments';
import { Instruments, metresAPixel, placeOf } from '../../../instruments/instruments';
import { Label } from '../../../instruments/label';
import { Pool } from '../../../instruments/pool';
import { Bodies } from '../../../viewport/bodies';
import { createBox, createSphere, ghostOf } from '../../../viewport/shapes';
import { createSky, SUN_DIRECTION } from '../../../viewport/sky';
import { Sun } from '../../../viewport/sun';
import type { DrawContext, View } from '../../../viewport/viewport';
import type { LabController } from '../controller';
import { createFloor } from './floor';
import { Handle } from './handle';
import { LabCamera, type Rectangle } from './lab-camera';
import { Ruler } from './ruler';

const DUSK = { horizon: new Color(0x27374b), zenith: new Color(0x0c131d) };
const METRE_LABEL_PIXELS = 42;

export class LabView implements View {
  readonly mode = 'lab';
  readonly scene = new Scene();
  readonly camera = new LabCamera();
  readonly instruments = new Instruments();
  readonly ruler = new Ruler(this.camera);
  /** The part of the view that no panel covers. */
  room: Rectangle = { left: 0, top: 0, width: 1, height: 1 };
  readonly #bodies = new Bodies({
    [LabModel.cube]: createBox(),
    [LabModel.sphere]: createSphere(),
    [LabModel.ghostCube]: ghostOf(createBox()),
    [LabModel.ghostSphere]: ghostOf(createSphere()),
  });
  readonly #floor = createFloor();
  readonly #fog = new Fog(DUSK.horizon);
  readonly #sun = new Sun(0xfff3e0, 2.1, SUN_DIRECTION.clone().setY(1.4));
  /** Each is named after its control. */
  readonly #handles = new Group();
  readonly #metres = new Pool(() => new Label('metre'));

  constructor(private readonly lab: LabController) {
    this.scene.fog = this.#fog;
    this.instruments.add(this.#metres, this.#handles, this.ruler);
    this.scene.add(createSky(DUSK), new HemisphereLight(0xc4dcff, 0x55606e, 1.75), this.#sun);
    this.scene.add(this.#floor, this.#bodies, this.instruments);
    effect(() => lab.brief.value && this.#stage(lab.brief.value));
  }

  readonly toggleRuler = (): void => {
    const staging = this.lab.brief.value?.staging;
    if (this.ruler.isShown.value || !staging) return this.ruler.hide();
    const [, y, z] = staging.centre;
    this.ruler.show(staging, new Vector3(Math.round(this.camera.target.x), y, z));
  };

  update(context: DrawContext): void {
    const { camera, lab } = this;
    const { frame, blend, size, quality } = context;
    const [staging, report] = [lab.brief.value?.staging, lab.report.value];
    if (!staging || !report) return;
    const subject =
      frame && report.follow !== undefined ? placeOf(report.follow, context) : undefined;
    camera.update(size, this.room, subject);
    const distance = camera.position.distanceTo(camera.target);
    Object.assign(this.#fog, { near: 1.1 * distance, far: 3 * distance });
    this.#floor.position.set(camera.target.x, staging.floor, camera.target.z);
    this.#sun.cover(camera.target, camera.homeDistance / 2);
    this.#sun.setShadowSize(quality.shadowSize);
    // While a lesson starts again there is no frame. Its last picture stays, rather than a flicker.
    if (!frame) return;

    this.#bodies.update(frame, blend);
    this.#numberMetres(staging, metresAPixel(camera.target, camera, context));
    for (const { name, position } of this.#handles.children)
      position.fromArray(lab.settings.value[name] as Vec3);
    this.instruments.update(
      context,
      camera,
      [...report.marks, ...this.ruler.marks],
      lab.trace.value,
    );
  }

  #stage({ staging, controls }: Brief): void {
    this.camera.stage(staging);
    this.ruler.hide();
    this.#handles.clear();
    for (const [name, control] of Object.entries(controls)) {
      if (control.type !== 'point') continue;
      const { label, along } = control;
      const onMove = (point: Vec3): void => this.lab.change(name, point);
      const handle = new Handle(this.camera, {
        text: label,
        name: `Move ${label}`,
        className: 'handle',
        along,
        onMove,
      });
      handle.center.set(0.5, 1.6);
      this.#handles.add(Object.assign(handle, { name }));
    }
  }

  /** Writes the distance along x on the floor, in front of the action. */
  #numberMetres({ span: [width, height], plane, floor }: Staging, pixel: number): void {
    const { target } = this.camera;
    const least = Math.max(width / 12, METRE_LABEL_PIXELS * pixel);
    const stride = [1, 2, 5, 10].find((metres) => metres >= least) ?? 50;
    const z = target.z + (plane === 'level' ? 0.55 * height : 0.12 * width);
    const first = Math.ceil((target.x - 0.42 * width) / stride) * stride;
    for (let x = first; x <= target.x + 0.42 * width; x += stride) {
      const label = this.#metres.take();
      label.write(`${figure(x, 0)} m`);
      label.position.set(x, floor, z);
    }
    this.#metres.finish();
  }
}
