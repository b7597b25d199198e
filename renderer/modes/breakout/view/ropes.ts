import { BoxGeometry, InstancedMesh, MeshLambertMaterial, Object3D, Vector3 } from 'three';
import type { Rope } from '../../../../core/contracts/breakout/game';

const MAX_ROPES = 200;
const THICKNESS = 0.14;

/** What hanging and turning bricks are held by. The joints themselves are the engine's. */
export class Ropes extends InstancedMesh {
  ropes: readonly Rope[] = [];
  readonly #stick = new Object3D();
  readonly #end = new Vector3();

  constructor() {
    super(
      new BoxGeometry(1, THICKNESS, THICKNESS).translate(0.5, 0, 0),
      new MeshLambertMaterial({ color: 0xc9d4e6 }),
      MAX_ROPES,
    );
    this.castShadow = true;
    this.frustumCulled = false;
  }

  update(locate: (slot: number, target: Vector3) => Vector3): void {
    const stick = this.#stick;
    this.count = Math.min(this.ropes.length, MAX_ROPES);
    for (let i = 0; i < this.count; i++) {
      const { from, to } = this.ropes[i];
      const end = typeof to === 'number' ? locate(to, this.#end) : this.#end.set(...to, 0);
      const span = end.sub(locate(from, stick.position));
      stick.rotation.z = Math.atan2(span.y, span.x);
      stick.scale.x = span.length();
      stick.updateMatrix();
      this.setMatrixAt(i, stick.matrix);
    }
    this.instanceMatrix.needsUpdate = true;
  }
}
