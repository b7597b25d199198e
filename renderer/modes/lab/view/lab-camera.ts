import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Staging } from '../../../../core/contracts/lab';

const FROM = { level: new Vector3(0, 0.62, 0.78), upright: new Vector3(0, 0.17, 1).normalize() };
/** The camera stands this many times a lesson's width away. */
const DISTANCE = 1.7;

export interface Rectangle {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** How far `value` is outside ±`slack`. */
const beyond = (value: number, slack: number): number =>
  value - MathUtils.clamp(value, -slack, slack);

/** Fits a lesson into the room that the panels leave, and goes along with a body that would leave it. */
export class LabCamera extends PerspectiveCamera {
  readonly #orbit = Object.assign(new OrbitControls(this), { maxPolarAngle: 0.49 * Math.PI });
  readonly #followed = new Vector3();
  #staging: Staging | undefined;

  get target(): Vector3 {
    return this.#orbit.target;
  }

  /** Where it stands unless the user zooms, in m from its target. */
  get homeDistance(): number {
    const [width, height] = this.#staging?.span ?? [1, 1];
    return DISTANCE * Math.max(width, 1.5 * height);
  }

  stage(staging: Staging): void {
    this.#staging = staging;
    const distance = this.homeDistance;
    Object.assign(this.#orbit, { minDistance: distance / 6, maxDistance: 4 * distance });
    this.goHome();
  }

  readonly goHome = (): void => {
    if (!this.#staging) return;
    this.#followed.setScalar(0);
    this.target.fromArray(this.#staging.centre);
    this.position.copy(this.target).addScaledVector(FROM[this.#staging.plane], this.homeDistance);
  };

  /** Takes the mouse until `signal` is aborted. */
  listen(element: HTMLElement, signal: AbortSignal): void {
    this.#orbit.connect(element);
    signal.addEventListener('abort', () => this.#orbit.disconnect());
  }

  /** `room` is the part of the view that no panel covers, in CSS pixels as `size` is. */
  update(
    { width, height }: { width: number; height: number },
    room: Rectangle,
    subject?: Vector3,
  ): void {
    if (!this.#staging) return;
    if (subject) this.#follow(this.#staging, subject);
    this.#orbit.update();
    const [spanX, spanY] = this.#staging.span;
    const pixelsAMetre = Math.max(1, Math.min(room.width / spanX, room.height / spanY));
    this.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / pixelsAMetre / this.homeDistance));
    this.near = this.homeDistance / 30;
    const right = room.left + (room.width - width) / 2;
    const down = room.top + (room.height - height) / 2;
    this.setViewOffset(width, height, -right, -down, width, height);
  }

  /** Depends only on where the subject is, so scrubbing back brings the camera back. */
  #follow({ centre, span, leash = span[0] / 4 }: Staging, subject: Vector3): void {
    const { x, y, z } = subject.clone().sub(new Vector3(...centre));
    const wanted = new Vector3(
      beyond(x, leash),
      Math.max(0, beyond(y, 0.45 * span[1])),
      beyond(z, 0.35 * span[1]),
    );
    const move = wanted.clone().sub(this.#followed);
    this.#followed.copy(wanted);
    this.target.add(move);
    this.position.add(move);
  }
}
