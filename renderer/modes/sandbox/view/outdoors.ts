import { Color, Fog, HemisphereLight, type Object3D, Scene, Vector3 } from 'three';
import { createSky, SUN_DIRECTION } from '../../../viewport/sky';
import { Sun } from '../../../viewport/sun';
import type { DrawContext } from '../../../viewport/viewport';
import { CameraRig } from './camera-rig';
import { Landscape } from './landscape';

const DAY = { horizon: new Color(0xd3e8f4), zenith: new Color(0x2f8ae0) };
/** The fog is whole at this many m, or further out around a larger terrain. */
const FOG_REACH = 800;

/** The Sandbox's sky, light, terrain and camera, around whatever bodies are shown. */
export class Outdoors extends Scene {
  readonly landscape = new Landscape();
  readonly rig: CameraRig;
  override readonly fog = new Fog(DAY.horizon);
  readonly #sun = new Sun(0xfff3e0, 2.1, SUN_DIRECTION);
  #contents: Object3D | undefined;

  constructor(element: HTMLElement) {
    super();
    this.rig = new CameraRig(element, (x, z) => this.landscape.heightNear(x, z));
    this.add(
      createSky(DAY),
      new HemisphereLight(0xc4dcff, 0xd9b98c, 1.75),
      this.#sun,
      this.landscape,
    );
  }

  /** Shows `contents` in place of the last. `aspect` is that of the picture to be drawn. */
  update({ seconds, quality }: DrawContext, contents: Object3D, aspect: number): void {
    const { rig, landscape } = this;
    if (contents !== this.#contents) {
      this.#contents?.removeFromParent();
      this.add((this.#contents = contents));
    }
    const reach = Math.max(FOG_REACH, 5 * landscape.radius);
    Object.assign(this.fog, { near: 0.09 * reach, far: reach });
    rig.update(seconds, aspect, reach);
    landscape.colliderLift = 0.01 * rig.scale.value;
    // In steps, so that shadows do not swim while the camera moves.
    this.#sun.cover(
      new Vector3(...rig.target),
      1.5 ** Math.ceil(Math.log(1.4 * rig.distance) / Math.log(1.5)),
    );
    this.#sun.setShadowSize(quality.shadowSize);
  }
}
