import { type Box3, MOUSE, OrthographicCamera, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Staging } from '../../../../core/contracts/lab';
import { PLANES, type Rectangle } from './planes';

/** The camera stands this many times the view's width away. Only clipping depends on it. */
const DISTANCE = 2;

/** Looks square-on at a lesson, and fits it into the room that the panels leave. */
export class LabCamera extends OrthographicCamera {
  /** In m for each CSS pixel. */
  pixel = 1;
  readonly #orbit = Object.assign(new OrbitControls(this), { minZoom: 0.2, maxZoom: 20 });
  /** Of the last frame. The user's own moves are on top of it. */
  readonly #centre = new Vector3();
  #plane: Staging['plane'] = 'upright';

  get target(): Vector3 {
    return this.#orbit.target;
  }

  face(plane: Staging['plane']): void {
    this.#plane = plane;
    const LEFT = plane === 'free' ? MOUSE.ROTATE : MOUSE.PAN;
    this.#orbit.mouseButtons = { LEFT, MIDDLE: MOUSE.PAN, RIGHT: MOUSE.ROTATE };
    this.goHome();
  }

  readonly goHome = (): void => {
    this.zoom = 1;
    this.target.copy(this.#centre);
    this.position.copy(this.target).add(PLANES[this.#plane].towardsEye);
  };

  /** Takes the mouse until `signal` is aborted. */
  listen(element: HTMLElement, signal: AbortSignal): void {
    this.#orbit.connect(element);
    signal.addEventListener('abort', () => this.#orbit.disconnect());
  }

  /** Puts `frame` into `room`, a part of a view of this size in CSS pixels. */
  fit(frame: Box3, room: Rectangle, { width, height }: { width: number; height: number }): void {
    const [centre, size] = [frame.getCenter(new Vector3()), frame.getSize(new Vector3())];
    const pixel = Math.max(size.x / room.width, size[PLANES[this.#plane].axis] / room.height);
    this.pixel = pixel / this.zoom;
    const distance = DISTANCE * width * Math.max(pixel, this.pixel);
    const way = this.position.clone().sub(this.target).setLength(distance);
    this.target.add(centre.clone().sub(this.#centre));
    this.#centre.copy(centre);
    this.position.copy(this.target).add(way);
    this.#orbit.update();

    const [right, top] = [(pixel * width) / 2, (pixel * height) / 2];
    Object.assign(this, { left: -right, right, top, bottom: -top, near: 0, far: 2 * distance });
    const across = room.left + (room.width - width) / 2;
    const down = room.top + (room.height - height) / 2;
    this.setViewOffset(width, height, -across, -down, width, height);
  }
}
