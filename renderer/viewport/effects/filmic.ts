// three's neutral tone mapping takes 4% off every channel, which makes dark colours garish. This curve
// has a slighter toe and a longer shoulder, along which bright colours fade to white as on film.
import { CustomToneMapping, ShaderChunk } from 'three';
import { patchShader } from '../patch-shader';

ShaderChunk.tonemapping_pars_fragment = patchShader(ShaderChunk.tonemapping_pars_fragment, {
  'vec3 CustomToneMapping( vec3 color ) { return color; }': /* glsl */ `
    vec3 CustomToneMapping(vec3 color) {
      const float TOE = 0.025, SHOULDER = 0.55, ROOM = 1.0 - SHOULDER;
      float peak = max(max(color.r, color.g), max(color.b, 1e-9));
      float exposed = peak * toneMappingExposure;
      exposed *= 1.1 * exposed / (exposed + TOE);
      float excess = max(exposed - SHOULDER, 0.0);
      float lost = excess * excess / (excess + ROOM);
      return (exposed - lost) * mix(vec3(1.0), color / peak, 1.0 / (1.0 + 0.3 * lost));
    }
  `,
});

export const FilmicToneMapping = CustomToneMapping;
