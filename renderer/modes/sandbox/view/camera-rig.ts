import { signal } from '@preact/signals';
import { MathUtils, MOUSE, PerspectiveCamera, Raycaster, Spherical, Vector2, Vector3 } from 'three';
import { UP } from '../../../../core/document/cameras';
import { FIELD_OF_VIEW } from '../../../../core/document/settings';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Vec3 } from '../../../../core/contracts/sandbox/messages';
import { HeldKeys } from '../../../input/held-keys';
import { MouseCapture } from '../../../input/mouse-capture';

/** A second's flight is this share of the way to the point that is orbited, so it suits any scale. */
const FLY_SHARE = 0.4;
/** In m/s, but closer up it takes a second to reach that point. */
const SLOWEST_FLIGHT = 4;
const SHIFT_FACTOR = 4;
const RADIANS_A_PIXEL = 0.0022;
const RADIANS_A_SECOND = 1.2;
/** In m. Close up, each is at most a share of the way to the point that is orbited. */
const GROUND_CLEARANCE = { metres: 0.3, share: 1 / 12 };
const NEAR_PLANE = { metres: 0.05, share: 1 / 20 };
/** In m: a die fills the view. A scene that is smaller still can be seen closer. */
const CLOSEST = 0.02;
/** From under this many m, the view is of a table, and then of a hand's breadth of it. */
const CLOSE_UP = { table: 4, hand: 0.6 };
/** In mm, of a film that is 35 wide. */
const MENU_FILM_OFFSET = -10;
const NARROW_ASPECT = 1.1;

export interface Viewpoint {
  position: Vec3;
  target: Vec3;
}

/** A scene camera's, in place of the view's own. Sizes are in CSS pixels. */
export interface Lens {
  fov: number;
  up: Vec3;
  /** The part of the view that the field of view is for. */
  frame: { left: number; top: number; width: number; height: number };
  size: { width: number; height: number };
}

/** One camera, moved in two ways at once: orbiting a point with the mouse, and flying with keys. */
export class CameraRig {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  readonly mouse: MouseCapture;
  /** Set while something else has the mouse. */
  isHeld = false;
  /** 1, or 0.1 or 0.01 close up: the size in m of what is looked at. Tools and markers follow it. */
  readonly scale = signal(1);
  /** When it does not, the right button does, and the left one only with Alt. */
  leftButtonOrbits = true;
  /** Not while a vehicle has the keys. */
  canFly = true;
  lens: Lens | undefined;
  #home: Viewpoint = { position: [9, 7, 14], target: [0, 0, 0] };
  readonly #orbit: OrbitControls;
  readonly #keys = new HeldKeys();
  readonly #offset = new Vector3();

  constructor(
    private readonly element: HTMLElement,
    private readonly groundHeight: (x: number, z: number) => number,
  ) {
    this.mouse = new MouseCapture(element);
    this.#orbit = Object.assign(new OrbitControls(this.camera), {
      minDistance: CLOSEST,
      autoRotateSpeed: 0.35,
    });
  }

  set circling(circling: boolean) {
    this.#orbit.autoRotate = circling;
  }

  /** Then what it looks at moves to the right, clear of the menu. */
  set isBehindMenu(isBehind: boolean) {
    this.camera.filmOffset = isBehind ? MENU_FILM_OFFSET : 0;
  }

  get target(): Vec3 {
    return this.#orbit.target.toArray();
  }

  get distance(): number {
    return this.#orbit.getDistance();
  }

  /** In m: how far from the origin the scene's own view goes. */
  get homeReach(): number {
    return Math.max(Math.hypot(...this.#home.position), Math.hypot(...this.#home.target));
  }

  get viewpoint(): Viewpoint {
    const rounded = (vector: Vector3): Vec3 =>
      vector.clone().multiplyScalar(1e4).round().divideScalar(1e4).toArray();
    return { position: rounded(this.camera.position), target: rounded(this.#orbit.target) };
  }

  setHome(home: Viewpoint): void {
    this.#home = home;
    const distance = new Vector3(...home.position).distanceTo(new Vector3(...home.target));
    this.#orbit.minDistance = Math.min(CLOSEST, distance / 10) || CLOSEST;
    this.goHome();
  }

  readonly goHome = (): void => this.lookFrom(this.#home);

  lookFrom({ position, target }: Viewpoint): void {
    this.camera.position.fromArray(position);
    this.camera.lookAt(this.#orbit.target.fromArray(target));
    this.camera.updateMatrixWorld();
  }

  /** Orbits a point from now on, from the same side and this many m away. */
  zoomTo(centre: Vec3, distance: number): void {
    const { target } = this.#orbit;
    this.camera.position.sub(target).setLength(distance).add(target.fromArray(centre));
  }

  /** Gives where points are in the window, in CSS pixels. Behind the camera they are nowhere. */
  projector(): (point: Vec3) => [x: number, y: number] | undefined {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const place = new Vector3();
    return (point) => {
      const { x, y, z } = place.fromArray(point).project(this.camera);
      return Math.abs(z) > 1
        ? undefined
        : [left + (width * (1 + x)) / 2, top + (height * (1 - y)) / 2];
    };
  }

  /** Through the pointer, or the middle of the view. `area` is where the picture is drawn. */
  rayThrough(
    pointer?: MouseEvent,
    area = this.element.getBoundingClientRect(),
  ): { origin: Vec3; direction: Vec3 } {
    const { left, top, width, height } = area;
    const place = pointer
      ? new Vector2(
          (2 * (pointer.clientX - left)) / width - 1,
          1 - (2 * (pointer.clientY - top)) / height,
        )
      : new Vector2();
    const caster = new Raycaster();
    caster.setFromCamera(place, this.camera);
    return { origin: caster.ray.origin.toArray(), direction: caster.ray.direction.toArray() };
  }

  /** Takes keys and mouse until `signal` is aborted. */
  listen(signal: AbortSignal): void {
    const { element, mouse } = this;
    this.#keys.listen(signal);
    this.#orbit.connect(element);
    signal.addEventListener('abort', () => {
      this.#orbit.disconnect();
      mouse.release();
    });
    // Before the orbit's own listeners, which must not act on the same event.
    const decide = ({ altKey }: MouseEvent): void => {
      const orbits = this.leftButtonOrbits;
      this.#orbit.enabled = !mouse.active.value && !this.isHeld;
      this.#orbit.mouseButtons = {
        LEFT: orbits || altKey ? MOUSE.ROTATE : null,
        MIDDLE: MOUSE.PAN,
        RIGHT: orbits ? MOUSE.PAN : MOUSE.ROTATE,
      };
    };
    for (const type of ['pointerdown', 'pointermove', 'wheel'] as const)
      addEventListener(type, decide, { signal, capture: true });
    element.addEventListener('pointermove', (event) => mouse.active.value && this.#look(event), {
      signal,
    });
  }

  /** `reach` is how far one can see, in m. */
  update(seconds: number, aspect: number, reach: number): void {
    const { camera, lens } = this;
    camera.up.fromArray(lens?.up ?? UP);
    this.#orbit.maxDistance = lens ? Infinity : reach / 2;
    if (this.canFly) this.#fly(seconds, reach);
    const turn = this.#keys.axis(['Comma'], ['Period']);
    if (turn) this.#orbit.rotateLeft(turn * RADIANS_A_SECOND * seconds);
    this.#orbit.update(seconds);
    const { position } = camera;
    const { distance } = this;
    const upTo = ({ metres, share }: typeof NEAR_PLANE): number =>
      Math.min(metres, share * distance);
    this.scale.value = distance < CLOSE_UP.hand ? 0.01 : distance < CLOSE_UP.table ? 0.1 : 1;
    const floor = this.groundHeight(position.x, position.z) + upTo(GROUND_CLEARANCE);
    // A scene's camera arrives before its terrain, and the last scene's hills must not lift it.
    const isHome = position.distanceTo(new Vector3(...this.#home.position)) < 1e-6 * distance;
    if (position.y < floor && !isHome && !lens) {
      // Flying slides along the ground; orbiting keeps its aim.
      if (this.#offset.lengthSq() > 0) this.#orbit.target.y += floor - position.y;
      position.y = floor;
      camera.lookAt(this.#orbit.target);
    }
    // A narrow picture draws back, so as to take in as much to the sides.
    camera.zoom = lens ? 1 : Math.min(1, aspect / NARROW_ASPECT);
    Object.assign(camera, {
      aspect,
      fov: lens?.fov ?? FIELD_OF_VIEW,
      near: Math.max(upTo(NEAR_PLANE), distance / 200),
      far: Math.max(5 * reach, 2 * distance),
    });
    if (!lens) return camera.clearViewOffset();
    const { frame, size } = lens;
    camera.setViewOffset(
      frame.width,
      frame.height,
      -frame.left,
      -frame.top,
      size.width,
      size.height,
    );
  }

  #fly(seconds: number, reach: number): void {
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
    const speed = Math.max(Math.min(SLOWEST_FLIGHT, this.distance), FLY_SHARE * this.distance);
    offset.setLength(speed * (keys.has('ShiftLeft', 'ShiftRight') ? SHIFT_FACTOR : 1) * seconds);
    if (position.length() > reach && offset.dot(position) > 0) return;
    position.add(offset);
    this.#orbit.target.add(offset);
  }

  /** Swings the orbit's centre around the camera. */
  #look({ movementX, movementY }: PointerEvent): void {
    const { target } = this.#orbit;
    const aim = new Spherical().setFromVector3(target.sub(this.camera.position));
    aim.theta -= movementX * RADIANS_A_PIXEL;
    aim.phi = MathUtils.clamp(aim.phi + movementY * RADIANS_A_PIXEL, 0.02, Math.PI - 0.02);
    target.setFromSpherical(aim).add(this.camera.position);
  }
}
