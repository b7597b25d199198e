import {
  AdditiveBlending,
  Color,
  InstancedMesh,
  MeshBasicMaterial,
  Object3D,
  PlaneGeometry,
  type Texture,
} from 'three';

/** In m and s. */
export interface Particle {
  x: number;
  y: number;
  color: number;
  /** At birth and at its end. */
  sizes: readonly [number, number];
  seconds: number;
  /** Above 1 it blooms. */
  brightness?: number;
  /** One that moves is drawn as a streak. */
  velocity?: [number, number];
  gravity?: number;
  /** Below 0, it has yet to appear. */
  age?: number;
}

/** The share of its speed that a particle loses each second is 1 - e^-DRAG. */
const DRAG = 2.2;
/** A streak is as long as the way that it goes in this many s. */
const STREAK_SECONDS = 0.07;

/** Lights of one shape that move and fade. All are one draw call. */
export class Particles extends InstancedMesh {
  #particles: (Particle & { age: number })[] = [];
  #hasChanged = true;
  readonly #placed = new Object3D();
  readonly #color = new Color();

  constructor(
    map: Texture,
    private readonly limit: number,
  ) {
    super(
      new PlaneGeometry(),
      new MeshBasicMaterial({
        map,
        blending: AdditiveBlending,
        transparent: true,
        depthWrite: false,
      }),
      limit,
    );
    this.setColorAt(0, this.#color);
    this.frustumCulled = false;
  }

  emit(particle: Particle): void {
    this.#hasChanged = true;
    this.#particles.push({ age: 0, ...particle });
    if (this.#particles.length > 2 * this.limit) this.#particles.splice(0, this.limit);
  }

  removeAll(): void {
    this.#hasChanged = true;
    this.#particles = [];
  }

  /** Draws them as they are, then lets `elapsed` s pass. */
  update(elapsed: number): void {
    if (!this.#hasChanged && (elapsed === 0 || this.#particles.length === 0)) return;
    this.#hasChanged = false;
    this.#particles = this.#particles.filter(({ age, seconds }) => age < seconds);
    this.count = 0;
    for (const particle of this.#particles.toReversed()) {
      if (particle.age >= 0 && this.count < this.limit)
        this.#draw(particle, particle.age / particle.seconds);
      const { velocity, gravity = 0 } = particle;
      particle.age += elapsed;
      if (!velocity || particle.age < 0) continue;
      const kept = Math.exp(-DRAG * elapsed);
      velocity[0] *= kept;
      velocity[1] = velocity[1] * kept - gravity * elapsed;
      particle.x += velocity[0] * elapsed;
      particle.y += velocity[1] * elapsed;
    }
    this.instanceMatrix.needsUpdate = true;
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
  }

  #draw({ x, y, color, sizes, brightness = 1, velocity = [0, 0] }: Particle, spent: number): void {
    const size = sizes[0] + spent * (2 - spent) * (sizes[1] - sizes[0]);
    const placed = this.#placed;
    // Just behind the plane of play, so that it never washes out the ball.
    placed.position.set(x, y, -0.1);
    placed.rotation.z = Math.atan2(velocity[1], velocity[0]);
    placed.scale.set(size + STREAK_SECONDS * Math.hypot(...velocity), size, 1);
    placed.updateMatrix();
    this.setMatrixAt(this.count, placed.matrix);
    this.setColorAt(
      this.count++,
      this.#color.setHex(color).multiplyScalar(brightness * (1 - spent) ** 2),
    );
  }
}
