import {
  ConeGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  Object3D,
  type Vector3,
} from 'three';

/** In shaft radii. */
const HEAD = { radius: 2.8, length: 7 };

/** A solid arrow. It shows through bodies, because it starts inside one. */
export class Arrow extends Group {
  readonly #material = new MeshBasicMaterial({
    depthTest: false,
    transparent: true,
    fog: false,
    toneMapped: false,
  });
  readonly #shaft = new Mesh(new CylinderGeometry(1, 1, 1, 8).translate(0, 0.5, 0), this.#material);
  readonly #head = new Mesh(new ConeGeometry(1, 1, 12).translate(0, 0.5, 0), this.#material);

  /** One with a higher `order` is drawn on top. */
  constructor(order: number) {
    super();
    this.renderOrder = 10 + order;
    this.add(this.#shaft, this.#head);
  }

  /** `radius` is the shaft's, in m. */
  aim(from: Vector3, vector: Vector3, radius: number, color: number): void {
    const length = vector.length();
    const head = Math.min(HEAD.length * radius, 0.6 * length);
    const headRadius = (head * HEAD.radius) / HEAD.length;
    this.#material.color.setHex(color);
    this.position.copy(from);
    this.quaternion.setFromUnitVectors(Object3D.DEFAULT_UP, vector.clone().normalize());
    this.#shaft.scale.set(radius, length - head, radius);
    this.#head.scale.set(headRadius, head, headRadius);
    this.#head.position.y = length - head;
  }
}
