import {
  PMREMGenerator,
  Scene,
  type Texture,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { disposeModels } from '../../../../viewport/bodies';
import { Atmosphere } from './atmosphere';
import type { Sky } from './skies';
import { createDome } from './sky-dome';

interface Probe {
  sky: Sky;
  target: WebGLRenderTarget;
}

/** What is drawn on the GPU belongs to one renderer. */
const probes = new WeakMap<WebGLRenderer, Probe>();

function capture(renderer: WebGLRenderer, sky: Sky): WebGLRenderTarget {
  const atmosphere = new Atmosphere(sky);
  atmosphere.placeSun(0, sky.sun.elevation);
  const dome = createDome(atmosphere, 'probe');
  const generator = new PMREMGenerator(renderer);
  const target = generator.fromScene(new Scene().add(dome));
  for (const used of [generator, atmosphere]) used.dispose();
  disposeModels([dome]);
  return target;
}

/** A sky, filtered for image-based lighting. Its sun is at azimuth 0, so turning it is a rotation. */
export function lightProbeOf(renderer: WebGLRenderer, sky: Sky): Texture {
  const known = probes.get(renderer);
  if (known?.sky === sky) return known.target.texture;
  known?.target.dispose();
  if (!known) {
    const forget = (): boolean => probes.delete(renderer);
    renderer.domElement.addEventListener('webglcontextlost', forget, { once: true });
  }
  const target = capture(renderer, sky);
  probes.set(renderer, { sky, target });
  return target.texture;
}
