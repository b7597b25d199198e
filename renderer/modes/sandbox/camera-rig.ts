import { MathUtils, MOUSE, PerspectiveCamera, Spherical, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { HeldKeys } from '../../input/held-keys';
import { MouseCapture } from '../../input/mouse-capture';

/** In m/s. */
const FLY_SPEED = 20;
const SHIFT_FACTOR = 4;
const RADIANS_A_PIXEL = 0.0022;
/** A press that moves fewer pixels than this is a click, not a drag. */
const CLICK_PIXELS = 4;
const GROUND_CLEARANCE = 1.5;
const MAX_RANGE = 600;

/** One camera, moved in two ways at once: orbiting a point with the mouse, and flying with keys. */
export class CameraRig {
  readonly camera = new PerspectiveCamera(50, 1, 0.3, 4000);
  readonly mouse: MouseCapture;
  readonly #orbit: OrbitControls;
  readonly #keys = new HeldKeys();
  readonly #offset = new Vector3();

  constructor(
    private readonly element: HTMLElement,
    private readonly groundHeight: (x: number, z: number) => number,
  ) {
    this.mouse = new MouseCapture(element);
    this.#orbit = Object.assign(new OrbitControls(this.camera), {
      minDistance: 2,
      maxDistance: MAX_RANGE / 2,
      autoRotateSpeed: 0.35,
      mouseButtons: { LEFT: MOUSE.ROTATE, MIDDLE: MOUSE.PAN, RIGHT: MOUSE.PAN },
    });
    this.goHome();
  }

  set circling(circling: boolean) {
    this.#orbit.autoRotate = circling;
  }

  readonly goHome = (): void => {
    this.camera.position.set(15, 25, 54);
    this.#orbit.target.set(4, 9, 0);
  };

  /** Takes keys and mouse until `signal` is aborted. */
  listen(signal: AbortSignal): void {
    const { element, mouse } = this;
    this.#keys.listen(signal);
    this.#orbit.connect(element);
    const stopWatching = mouse.active.subscribe((captured) => (this.#orbit.enabled = !captured));
    signal.addEventListener('abort', () => {
      stopWatching();
      this.#orbit.disconnect();
      mouse.release();
    });

    let dragged = 0;
    element.addEventListener('pointerdown', () => (dragged = 0), { signal });
    element.addEventListener('click', () => dragged < CLICK_PIXELS && mouse.capture(), { signal });
    const onMove = ({ movementX, movementY }: PointerEvent): void => {
      dragged += Math.hypot(movementX, movementY);
      if (mouse.active.value) this.#look(movementX, movementY);
    };
    element.addEventListener('pointermove', onMove, { signal });
  }

  update(seconds: number, aspect: number): void {
    const { camera } = this;
    this.#fly(seconds);
    this.#orbit.update(seconds);
    const { position } = camera;
    const floor = this.groundHeight(position.x, position.z) + GROUND_CLEARANCE;
    if (position.y < floor) {
      // Flying slides along the ground; orbiting keeps its aim.
      if (this.#offset.lengthSq() > 0) this.#orbit.target.y += floor - position.y;
      position.y = floor;
      camera.lookAt(this.#orbit.target);
    }
    camera.aspect = aspect;
    camera.updateProjectionMatrix();
  }

  #fly(seconds: number): void {
    const keys = this.#keys;
    const { position, quaternion } = this.camera;
    const offset = this.#offset
      .set(
        keys.axis(['KeyA', 'ArrowLeft'], ['KeyD', 'ArrowRight']),
        0,
        keys.axis(['KeyW', 'ArrowUp'], ['KeyS', 'ArrowDown']),
      )
      .applyQuaternion(quaternion);
    offset.y += keys.axis(['KeyQ', 'KeyC'], ['KeyE', 'Space']);
    offset.setLength(
      FLY_SPEED * (keys.has('ShiftLeft', 'ShiftRight') ? SHIFT_FACTOR : 1) * seconds,
    );
    if (position.length() > MAX_RANGE && offset.dot(position) > 0) return;
    position.add(offset);
    this.#orbit.target.add(offset);
  }

  /** Swings the orbit's centre around the camera. */
  #look(right: number, down: number): void {
    const { target } = this.#orbit;
    const aim = new Spherical().setFromVector3(target.sub(this.camera.position));
    aim.theta -= right * RADIANS_A_PIXEL;
    aim.phi = MathUtils.clamp(aim.phi + down * RADIANS_A_PIXEL, 0.02, Math.PI - 0.02);
    target.setFromSpherical(aim).add(this.camera.position);
  }
}
