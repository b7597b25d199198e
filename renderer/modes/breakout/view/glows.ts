import {
  AdditiveBlending,
  Color,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  PlaneGeometry,
  type Vector3,
} from 'three';
import { radialFace } from './faces';

const MAX_GLOWS = 600;
const TRAIL_SECONDS = 0.22;
/** In m between the dots of a trail, for a ball of 1 m. */
const TRAIL_SPACING = 0.25;
/** A ball that moves further than this many m between two drawings was put there. */
const LEAP = 9;

interface Glow {
  x: number;
  y: number;
  color: number;
  /** Its size in m at birth and at its end. */
  sizes: readonly [number, number];
  brightness: number;
  seconds: number;
  age: number;
}

/** Soft spots of light that fade: the trails of balls, and the flashes of hits. All are one draw call. */
export class Glows extends InstancedMesh {
  #glows: Glow[] = [];
  readonly #trailEnds = new Map<number, { x: number; y: number }>();
  readonly #matrix = new Matrix4();
  readonly #color = new Color();

  constructor() {
    const map = radialFace('#fff', '#555', '#000');
    super(
      new PlaneGeometry(),
      new MeshBasicMaterial({
        map,
        blending: AdditiveBlending,
        transparent: true,
        depthWrite: false,
      }),
      MAX_GLOWS,
    );
    this.setColorAt(0, this.#color);
    this.frustumCulled = false;
  }

  flash(x: number, y: number, color: number, size: number, seconds: number): void {
    this.#glows.push({ x, y, color, sizes: [size / 2, size], brightness: 1, seconds, age: 0 });
  }

  /** Lays dots from where this ball's trail ended to where it is, `elapsed` s later. */
  trail(slot: number, { x, y }: Vector3, diameter: number, color: number, elapsed: number): void {
    const end = this.#trailEnds.get(slot) ?? { x, y };
    const distance = Math.hypot(x - end.x, y - end.y);
    const dots = distance > LEAP ? 0 : Math.floor(distance / (TRAIL_SPACING * diameter));
    for (let dot = 0; dot < dots; dot++) {
      const back = dot / dots;
      const place = { x: x + back * (end.x - x), y: y + back * (end.y - y) };
      this.#glows.push({
        ...place,
        color,
        sizes: [2.2 * diameter, 0.7 * diameter],
        brightness: 0.3,
        seconds: TRAIL_SECONDS,
        age: back * elapsed,
      });
    }
    this.#trailEnds.set(slot, dots > 0 || distance > LEAP ? { x, y } : end);
  }

  /** Draws them as they are, then lets `elapsed` s pass. */
  update(elapsed: number): void {
    this.#glows = this.#glows.filter(({ age, seconds }) => age < seconds).slice(-MAX_GLOWS);
    this.count = this.#glows.length;
    this.#glows.forEach((glow, i) => {
      const spent = glow.age / glow.seconds;
      const size = glow.sizes[0] + spent * (glow.sizes[1] - glow.sizes[0]);
      // Just behind the plane of play, so that it never washes out the ball.
      this.setMatrixAt(i, this.#matrix.makeScale(size, size, 1).setPosition(glow.x, glow.y, -0.1));
      this.setColorAt(
        i,
        this.#color.setHex(glow.color).multiplyScalar(glow.brightness * (1 - spent) ** 2),
      );
      glow.age += elapsed;
    });
    this.instanceMatrix.needsUpdate = true;
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
  }
}
