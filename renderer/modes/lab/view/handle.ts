import { type Camera, Plane, Raycaster, Vector2, Vector3 } from 'three';
import { CSS2DObject } from 'three/addons/renderers/CSS2DRenderer.js';
import type { Vec3 } from '../../../../core/contracts/instruments';

export interface HandleDef {
  /** What it shows, and what it is called for those who cannot see it. */
  text: string;
  name: string;
  className: string;
  along: 'x' | 'xy' | 'xz';
  onMove: (point: Vec3) => void;
}

/** In m: what an arrow key moves it by, and how far from where it is a drag can take it. */
const KEY_STEP = 0.1;
const LONGEST_DRAG = 1000;
const SHIFT_FACTOR = 10;

const ARROW_KEYS: Partial<Record<string, [right: number, up: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** A button at a point in the scene, which is moved by dragging it or with the arrow keys. */
export class Handle extends CSS2DObject {
  isDragged = false;

  constructor(
    private readonly camera: Camera,
    private readonly def: HandleDef,
  ) {
    const { text: textContent, name: ariaLabel, className } = def;
    super(Object.assign(document.createElement('button'), { textContent, ariaLabel, className }));
    const { element } = this;
    let grip = new Vector2();
    element.title = 'Drag, or move with the arrow keys';
    element.addEventListener('pointerdown', (event) => {
      element.setPointerCapture(event.pointerId);
      this.isDragged = true;
      const { x, y } = this.position.clone().project(camera);
      grip = this.#onScreen(event).sub({ x, y });
    });
    element.addEventListener('pointermove', (event) => {
      if (element.hasPointerCapture(event.pointerId)) this.#dragTo(this.#onScreen(event).sub(grip));
    });
    element.addEventListener('lostpointercapture', () => (this.isDragged = false));
    // The view keeps the focus, so that its keys go on working.
    element.addEventListener('mousedown', (event) => event.preventDefault());
    element.addEventListener('keydown', ({ key, shiftKey }) => {
      const [right, up] = ARROW_KEYS[key] ?? [0, 0];
      const step = KEY_STEP * (shiftKey ? SHIFT_FACTOR : 1);
      if (right || up)
        this.#moveTo(this.position.clone().addScaledVector(new Vector3(right, up, -up), step));
    });
  }

  /** Nowhere hides it. */
  stand(place: Vec3 | undefined, isFixed: boolean): void {
    this.visible = place !== undefined;
    if (place) this.position.fromArray(place);
    this.element.inert = isFixed;
  }

  /** From -1 to 1 across the view. */
  #onScreen({ clientX, clientY }: PointerEvent): Vector2 {
    const { left, top, width, height } = (
      this.element.parentElement ?? this.element
    ).getBoundingClientRect();
    return new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
  }

  #dragTo(onScreen: Vector2): void {
    const caster = new Raycaster();
    caster.setFromCamera(onScreen, this.camera);
    // A drag along x could be in either plane, so it is in the one that faces the camera.
    const { y, z } = caster.ray.direction;
    const isLevel = this.def.along === 'x' ? Math.abs(y) > Math.abs(z) : this.def.along === 'xz';
    const normal = isLevel ? new Vector3(0, 1, 0) : new Vector3(0, 0, 1);
    const plane = new Plane().setFromNormalAndCoplanarPoint(normal, this.position);
    const point = caster.ray.intersectPlane(plane, new Vector3());
    if (point && point.distanceTo(this.position) < LONGEST_DRAG) this.#moveTo(point);
  }

  #moveTo(point: Vector3): void {
    const part = (axis: 'x' | 'y' | 'z'): number =>
      this.def.along.includes(axis) ? Math.round(100 * point[axis]) / 100 : this.position[axis];
    this.position.set(part('x'), part('y'), part('z'));
    this.def.onMove(this.position.toArray());
  }
}
