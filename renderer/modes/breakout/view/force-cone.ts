import {
  AdditiveBlending,
  Color,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  ShaderMaterial,
} from 'three';
import { COURT_WIDTH, FORCE_CONE, PADDLE } from '../../../../core/contracts/breakout/court';
import type { Status } from '../../../../core/contracts/breakout/game';

const COLORS = { push: 0xffa04a, pull: 0x4fc3ff, rest: 0xcfe0ee };
const GAUGE = { width: 4, height: 0.2, y: PADDLE.y - 1.05 };

/** Waves of chevrons that point and travel the way that the field acts. */
const WAVES = /* glsl */ `
  uniform vec3 color;
  uniform float paddleX, direction, strength, time;
  varying vec2 place;
  void main() {
    vec2 p = place - vec2(paddleX, ${PADDLE.y.toFixed(1)});
    float across = abs(p.x) / (${FORCE_CONE.halfWidth} + ${FORCE_CONE.slope} * p.y);
    if (across > 1.0) discard;
    float wave = fract(direction * (p.y + direction * 0.5 * abs(p.x)) / 3.6 - 3.0 * time);
    float light = 0.05 + 0.5 * pow(wave, 7.0) * (1.0 - across * across) + 0.25 * pow(across, 40.0);
    gl_FragColor = vec4(color, light * strength * exp(-p.y / 16.0));
    #include <colorspace_fragment>
  }
`;

/** The force field while it is on, and its charge as a bar under the paddle. */
export class ForceCone extends Group {
  readonly #uniforms = {
    color: { value: new Color() },
    paddleX: { value: 0 },
    direction: { value: 1 },
    strength: { value: 0 },
    time: { value: 0 },
  };
  readonly #cone = new Mesh(
    new PlaneGeometry(COURT_WIDTH, 1).translate(0, 0.5, 0),
    new ShaderMaterial({
      uniforms: this.#uniforms,
      blending: AdditiveBlending,
      transparent: true,
      depthWrite: false,
      vertexShader: /* glsl */ `
        varying vec2 place;
        void main() {
          place = (modelMatrix * vec4(position, 1.0)).xy;
          gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
        }
      `,
      fragmentShader: WAVES,
    }),
  );
  readonly #gauge = new Mesh(new PlaneGeometry(GAUGE.width, GAUGE.height), new MeshBasicMaterial());

  constructor() {
    super();
    this.#cone.position.set(0, PADDLE.y, -0.2);
    this.add(this.#cone, this.#gauge);
  }

  /** The waves stand still if `time` does. */
  update(
    force: Status['force'],
    at: { paddleX: number; courtHeight: number; time: number },
    elapsed: number,
  ): void {
    this.visible = force !== undefined;
    if (!force) return;
    const { color, paddleX, direction, strength, time } = this.#uniforms;
    const isOn = force.direction !== 0;
    if (isOn) direction.value = force.direction;
    color.value.setHex(direction.value > 0 ? COLORS.push : COLORS.pull);
    strength.value = MathUtils.damp(strength.value, Number(isOn), 22, elapsed);
    paddleX.value = at.paddleX;
    time.value = at.time;
    this.#cone.visible = strength.value > 0.02;
    this.#cone.scale.y = at.courtHeight - PADDLE.y;

    this.#gauge.position.set(at.paddleX, GAUGE.y, 0.3);
    this.#gauge.scale.x = Math.max(force.charge, 0.01);
    this.#gauge.material.color.set(isOn ? color.value : COLORS.rest);
  }
}
