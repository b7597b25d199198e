import { BoxGeometry, InstancedMesh, MeshLambertMaterial, Object3D, Vector3 } from 'three';
import type { Rope } from '../../../../core/contracts/breakout/game';
import { DEPTH } from '../../../../core/contracts/breakout/court';
import { MAX_JOINTS } from '../../../../core/contracts/breakout/level';

/** In m. */
const THICKNESS = 0.14;
const PIN_SIZE = 0.45;
const COIL = { zigzags: 14, halfWidth: 0.4 };

/** What hanging and turning bricks are held by: rods, coils and pins. The joints are the engine's. */
export class Ropes extends InstancedMesh {
  ropes: readonly Rope[] = [];
  readonly #stick = new Object3D();
  readonly #start = new Vector3();
  readonly #end = new Vector3();

  constructor() {
    super(
      new BoxGeometry(),
      new MeshLambertMaterial({ color: 0xc9d4e6 }),
      MAX_JOINTS * (COIL.zigzags + 1),
    );
    this.castShadow = true;
    this.frustumCulled = false;
  }

  update(locate: (slot: number, target: Vector3) => Vector3): void {
    this.count = 0;
    for (const { kind, from, to } of this.ropes.slice(0, MAX_JOINTS)) {
      const start = locate(from, this.#start);
      const end = typeof to === 'number' ? locate(to, this.#end) : this.#end.set(...to, 0);
      if (kind === 'spring') this.#addCoil(start, end);
      else this.#addRod([start.x, start.y], [end.x, end.y]);
      // It stands proud of the bricks, so that a pivot within one shows.
      if (typeof to !== 'number')
        this.#add([end.x, end.y], Math.PI / 4, [PIN_SIZE, PIN_SIZE, DEPTH + 0.3]);
    }
    this.instanceMatrix.clearUpdateRanges();
    this.instanceMatrix.addUpdateRange(0, this.count * this.instanceMatrix.itemSize);
    this.instanceMatrix.needsUpdate = true;
  }

  #addCoil(start: Vector3, end: Vector3): void {
    const [x, y] = [end.x - start.x, end.y - start.y];
    const aside = COIL.halfWidth / (Math.hypot(x, y) || 1);
    const corner = (i: number): number[] => {
      const [along, side] = [i / COIL.zigzags, i % COIL.zigzags === 0 ? 0 : aside * (-1) ** i];
      return [start.x + along * x - side * y, start.y + along * y + side * x];
    };
    for (let i = 0; i < COIL.zigzags; i++) this.#addRod(corner(i), corner(i + 1));
  }

  #addRod([fromX, fromY]: number[], [toX, toY]: number[]): void {
    const [x, y] = [toX - fromX, toY - fromY];
    this.#add([fromX + x / 2, fromY + y / 2], Math.atan2(y, x), [
      Math.hypot(x, y),
      THICKNESS,
      THICKNESS,
    ]);
  }

  #add([x, y]: number[], angle: number, size: number[]): void {
    const stick = this.#stick;
    stick.position.set(x, y, 0);
    stick.rotation.z = angle;
    stick.scale.fromArray(size);
    stick.updateMatrix();
    this.setMatrixAt(this.count++, stick.matrix);
  }
}
