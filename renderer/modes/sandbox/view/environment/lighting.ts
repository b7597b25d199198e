import { Color, Group, HemisphereLight } from 'three';
import { disposeModels } from '../../../../viewport/bodies';
import { Atmosphere } from './atmosphere';
import type { Environment } from './resolve';
import { SKY_PRESETS } from './skies';
import { createDome } from './sky-dome';
import { SoftSun } from './soft-sun';

/** The mean radiance that a studio's softboxes add from above. */
const SOFTBOXES = 0.25;

/** The sky and its lights. At Low quality a hemisphere light stands in for the light probe. */
export class Lighting extends Group {
  readonly sun = new SoftSun();
  atmosphere = new Atmosphere(SKY_PRESETS.studio);
  dome = createDome(this.atmosphere, 'plain');
  readonly #hemisphere = new HemisphereLight(0, 0, Math.PI);

  constructor() {
    super();
    this.add(this.sun, this.#hemisphere, this.dome);
  }

  get isDetailed(): boolean {
    return !this.#hemisphere.visible;
  }

  show({ sky, sunAzimuth, sunElevation }: Environment, isDetailed: boolean): void {
    const old = this.atmosphere;
    const isSame = sky.panorama ? sky.panorama === old.sky.panorama : sky === old.sky;
    if (!isSame) {
      old.dispose();
      this.atmosphere = new Atmosphere(sky);
    }
    if (!isSame || isDetailed !== this.isDetailed) {
      disposeModels([this.dome.removeFromParent()]);
      this.add((this.dome = createDome(this.atmosphere, isDetailed ? 'seen' : 'plain')));
    }

    this.atmosphere.placeSun(sunAzimuth, sunElevation);
    this.sun.position.copy(this.atmosphere.uniforms.toSun.value);
    this.sun.color.copy(sky.sun.light);
    const above = new Color().lerpColors(sky.zenith, sky.horizon, 0.25).add(sky.fill);
    this.#hemisphere.color.copy(above.addScalar(sky.isIndoors ? SOFTBOXES : 0));
    this.#hemisphere.groundColor.copy(sky.bounce);
    this.#hemisphere.visible = !isDetailed;
  }
}
