import { type ColorRepresentation, DirectionalLight, type Vector3 } from 'three';

/** A distant light whose shadows cover a ball about a point. */
export class Sun extends DirectionalLight {
  constructor(
    color: ColorRepresentation,
    intensity: number,
    private readonly direction: Vector3,
  ) {
    super(color, intensity);
    this.shadow.radius = 1.5;
  }

  /** The centre moves in steps of an eighth of the reach, so that shadows do not swim. */
  cover(centre: Vector3, reach: number): void {
    const { position } = this.target;
    position
      .copy(centre)
      .divideScalar(reach / 8)
      .round()
      .multiplyScalar(reach / 8);
    this.target.updateMatrixWorld();
    this.position
      .copy(this.direction)
      .setLength(2 * reach)
      .add(position);
    const { camera, mapSize } = this.shadow;
    Object.assign(camera, {
      left: -reach,
      right: reach,
      bottom: -reach,
      top: reach,
      near: 0,
      far: 4 * reach,
    });
    camera.updateProjectionMatrix();
    // A texel and a half: enough to keep a surface from shading itself.
    this.shadow.normalBias = (3 * reach) / mapSize.x;
  }

  /** In texels a side; 0 for no shadows. */
  setShadowSize(shadowSize: number): void {
    const { shadow } = this;
    this.castShadow = shadowSize > 0;
    if (shadowSize === 0 || shadowSize === shadow.mapSize.x) return;
    shadow.mapSize.setScalar(shadowSize);
    shadow.dispose();
    shadow.map = null;
  }
}
