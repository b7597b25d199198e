import { BackSide, Mesh, ShaderMaterial, SphereGeometry } from 'three';
import { NOISE } from '../surfaces/noise';
import type { Atmosphere } from './atmosphere';

/** A dome that is `seen` has a sun. One for the `probe` has what lights the scene but for the sun. */
export type DomeKind = 'plain' | 'seen' | 'probe';

const CLOUDS = /* glsl */ `
  vec2 overhead = vec2(1.1, 2.0) * ray.xz / (max(ray.y, 0.0) + 0.16);
  float cloud = noise(0.45 * overhead + 7.0) + 0.8 * mottle(1.3 * overhead) + 0.14 * mottle(11.0 * overhead);
  vec3 lit = mix(cloudShade, cloudLight, saturate(1.15 - 1.3 * cloud + 0.3 * dot(ray, toSun)));
  color = mix(color, lit, 0.85 * smoothstep(0.05, 0.55, cloud) * smoothstep(0.0, 0.16, ray.y));
`;

const STARS = /* glsl */ `
  vec2 chart = 110.0 * ray.xz / (1.0 + abs(ray.y));
  vec4 star = randomsOf(chart);
  float spark = 1.0 - smoothstep(0.0, max(0.06, length(fwidth(chart))), length(fract(chart) - 0.5 - 0.7 * star.xy));
  color += spark * pow(star.z + 0.5, 30.0) * smoothstep(0.0, 0.25, ray.y);
`;

const SUN =
  'color += 6.0 * sunLight * smoothstep(0.99975, 0.99985, dot(ray, toSun)) * step(0.0, ray.y);';

const FILL = 'color = mix(bounce, color + fill, smoothstep(-0.12, 0.02, ray.y));';

/**
 * A dark horizon between ceiling and floor, which makes metal read as metal. The sun is at azimuth 0,
 * with the key light about it; there are a cool light opposite and a strip to each side for rims.
 */
const SOFTBOXES = /* glsl */ `
  color += 1.25 * fill * smoothstep(0.05, 0.7, ray.y) + 1.1 * bounce * smoothstep(0.03, 0.3, -ray.y);
  color += vec3(3.4, 3.3, 3.1) * softbox(ray, toSun, vec2(0.3, 0.22));
  color += vec3(1.2, 1.35, 1.6) * softbox(ray, vec3(0.33, 0.45, -0.83), vec2(0.45, 0.28));
  color += vec3(2.2, 2.2, 2.3) * softbox(ray, vec3(-0.86, 0.5, 0.1), vec2(0.5, 0.13));
  color += vec3(1.5, 1.4, 1.3) * softbox(ray, vec3(0.92, 0.38, 0.1), vec2(0.2, 0.25));
`;

const SOFTBOX = /* glsl */ `
  float softbox(vec3 ray, vec3 towards, vec2 halfSize) {
    vec3 right = normalize(cross(towards, vec3(0, 1, 0)));
    vec2 place = vec2(dot(ray, right), dot(ray, cross(right, towards))) / max(dot(ray, towards), 1e-3);
    vec2 inside = 1.0 - smoothstep(0.8 * halfSize, halfSize, abs(place));
    return inside.x * inside.y;
  }
`;

/** The sky, always at the far plane. */
export function createDome(
  { sky, glsl, uniforms }: Atmosphere,
  kind: DomeKind,
): Mesh<SphereGeometry, ShaderMaterial> {
  const { clouds, hasStars, isIndoors, panorama } = sky;
  const layers = [
    kind !== 'probe' && !isIndoors && !panorama && SUN,
    kind !== 'plain' && clouds && CLOUDS,
    kind === 'seen' && hasStars && STARS,
    kind === 'probe' && !panorama && (isIndoors ? SOFTBOXES : FILL),
  ];
  const material = new ShaderMaterial({
    side: BackSide,
    depthWrite: false,
    uniforms: {
      ...uniforms,
      sunLight: { value: sky.sun.light },
      fill: { value: sky.fill },
      bounce: { value: sky.bounce },
      cloudShade: { value: clouds?.[0] },
      cloudLight: { value: clouds?.[1] },
    },
    vertexShader: /* glsl */ `
      varying vec3 direction;
      void main() {
        direction = position;
        gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
      }
    `,
    fragmentShader: /* glsl */ `
      #include <common>
      #define IS_DETAILED
      uniform vec3 sunLight, fill, bounce, cloudShade, cloudLight;
      varying vec3 direction;
      ${NOISE} ${glsl} ${SOFTBOX}
      void main() {
        vec3 ray = normalize(direction);
        vec3 color = skyColor(ray);
        ${layers.filter(Boolean).join('\n')}
        gl_FragColor = vec4(color, 1.0);
        #include <tonemapping_fragment>
        #include <colorspace_fragment>
      }
    `,
  });
  return Object.assign(new Mesh(new SphereGeometry(1, 16, 12), material), {
    frustumCulled: false,
  });
}
