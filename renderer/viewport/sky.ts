import { BackSide, type Color, Mesh, ShaderMaterial, SphereGeometry, Vector3 } from 'three';

export const SUN_DIRECTION = new Vector3(-0.72, 0.58, 0.3).normalize();

/** A gradient with a sun in it, always at the far plane. */
export function createSky({ horizon, zenith }: { horizon: Color; zenith: Color }): Mesh {
  const material = new ShaderMaterial({
    side: BackSide,
    depthWrite: false,
    uniforms: {
      horizon: { value: horizon },
      zenith: { value: zenith },
      sun: { value: SUN_DIRECTION },
    },
    vertexShader: /* glsl */ `
      varying vec3 direction;
      void main() {
        direction = position;
        gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
      }
    `,
    fragmentShader: /* glsl */ `
      uniform vec3 horizon, zenith, sun;
      varying vec3 direction;
      void main() {
        vec3 ray = normalize(direction);
        float height = 1.0 - max(ray.y, 0.0);
        vec3 color = mix(zenith, horizon, pow(height, 9.0));
        float nearSun = max(dot(ray, sun), 0.0);
        color += vec3(1.0, 0.85, 0.6) * (0.3 * pow(nearSun, 40.0) + smoothstep(0.9993, 0.9996, nearSun));
        gl_FragColor = vec4(color, 1.0);
        #include <colorspace_fragment>
      }
    `,
  });
  const sky = new Mesh(new SphereGeometry(1, 16, 12), material);
  sky.frustumCulled = false;
  sky.renderOrder = 1; // After the ground, so that only visible pixels are shaded.
  return sky;
}
