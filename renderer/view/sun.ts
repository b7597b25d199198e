import { type ColorRepresentation, DirectionalLight, type Vector3 } from 'three';

/** A distant light whose shadows cover a ball about a point. */
export class Sun extends DirectionalLight {
  constructor(
    color: ColorRepresentation,
    intensity: number,
    direction: Vector3,
    centre: Vector3,
    reach: number,
  ) {
    super(color, intensity);
    this.position
      .copy(direction)
      .setLength(2 * reach)
      .add(centre);
    this.target.position.copy(centre);
    this.target.updateMatrixWorld();
    Object.assign(this.shadow.camera, {
      left: -reach,
      right: reach,
      bottom: -reach,
      top: reach,
      far: 4 * reach,
    });
    this.shadow.radius = 1.5;
  }

  /** In texels a side; 0 for no shadows. */
  setShadowSize(shadowSize: number): void {
    const { shadow } = this;
    this.castShadow = shadowSize > 0;
    if (shadowSize === 0 || shadowSize === shadow.mapSize.x) return;
    shadow.mapSize.setScalar(shadowSize);
    // A texel and a half: enough to keep a surface from shading itself.
    shadow.normalBias = (3 * shadow.camera.right) / shadowSize;
    shadow.dispose();
    shadow.map = null;
  }
}
