import { Fog, HemisphereLight, type PerspectiveCamera, Scene, Vector3 } from 'three';
import { Bodies } from '../../view/bodies';
import { Sun } from '../../view/sun';
import type { Moment, View } from '../../view/viewport';
import { CameraRig } from './camera-rig';
import { Landscape } from './landscape';
import { createModels } from './models';
import { createSky, HORIZON, SUN_DIRECTION } from './sky';

export class SandboxView implements View {
  readonly mode = 'sandbox';
  readonly scene = new Scene();
  readonly landscape = new Landscape();
  readonly rig: CameraRig;
  readonly #bodies = new Bodies(createModels());
  readonly #sun = new Sun(0xfff3e0, 2.1, SUN_DIRECTION, new Vector3(), 100);

  constructor(element: HTMLElement) {
    this.rig = new CameraRig(element, (x, z) => this.landscape.heightNear(x, z));
    this.scene.fog = new Fog(HORIZON, 70, 800);
    this.scene.add(
      createSky(),
      new HemisphereLight(0xc4dcff, 0xd9b98c, 1.75),
      this.#sun,
      this.landscape,
      this.#bodies,
    );
  }

  get camera(): PerspectiveCamera {
    return this.rig.camera;
  }

  update({ frame, blend, seconds, size, quality }: Moment): void {
    this.rig.update(seconds, size.width / size.height);
    this.#sun.setShadowSize(quality.shadowSize);
    this.#bodies.update(frame, blend);
  }
}
