import {
  AdditiveBlending,
  BufferAttribute,
  BufferGeometry,
  Color,
  Points,
  ShaderMaterial,
  Vector2,
} from 'three';
import type { Palette } from '../worlds/palettes';

const COUNT = 260;

/** Bubbles, snow, embers or dust that drift behind the court. The vertex shader moves them. */
export class Motes extends Points<BufferGeometry, ShaderMaterial> {
  readonly #uniforms = {
    time: { value: 0 },
    pixels: { value: 1 },
    drift: { value: new Vector2() },
    color: { value: new Color() },
  };

  constructor() {
    super(
      new BufferGeometry().setAttribute(
        'position',
        new BufferAttribute(Float32Array.from({ length: 3 * COUNT }, Math.random), 3),
      ),
      new ShaderMaterial({
        blending: AdditiveBlending,
        transparent: true,
        depthWrite: false,
        vertexShader: /* glsl */ `
          uniform float time, pixels;
          uniform vec2 drift;
          varying float nearness;
          const vec2 SPACE = vec2(150.0, 80.0);
          void main() {
            nearness = 0.3 + position.z * position.z;
            vec2 sway = sin(time * (0.4 + position.yx) + 40.0 * position.xy);
            vec2 place = mod(position.xy * SPACE + drift * nearness * time + sway, SPACE);
            gl_Position = projectionMatrix * viewMatrix * vec4(place - vec2(75.0, 18.0), -4.0, 1.0);
            gl_PointSize = 2.0 * pixels * nearness;
          }
        `,
        fragmentShader: /* glsl */ `
          uniform vec3 color;
          varying float nearness;
          void main() {
            float light = max(0.0, 1.0 - 2.0 * length(gl_PointCoord - 0.5));
            gl_FragColor = vec4(color, light * light * nearness);
            #include <colorspace_fragment>
          }
        `,
      }),
    );
    this.material.uniforms = this.#uniforms;
    this.frustumCulled = false;
    this.renderOrder = -2; // Behind the backboard, which dims them.
  }

  update({ motes }: Palette, time: number, pixelsPerMetre: number): void {
    const uniforms = this.#uniforms;
    uniforms.time.value = time;
    uniforms.pixels.value = motes.size * pixelsPerMetre;
    uniforms.drift.value.set(...motes.drift);
    uniforms.color.value.setHex(motes.color);
  }
}
