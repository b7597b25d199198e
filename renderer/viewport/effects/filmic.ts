// three's neutral tone mapping takes 4% off every channel, which makes dark colours garish. This curve
// has a slighter toe and a longer shoulder, along which bright colours fade to white as on film.
import { CustomToneMapping, ShaderChunk } from 'three';
import { patchShader } from '../patch-shader';

ShaderChunk.tonemapping_pars_fragment = patchShader(ShaderChunk.tonemapping_pars_fragment, {
  'vec3 CustomToneMapping( vec3 color ) { return color; }': /* glsl */ `
    vec3 CustomToneMapping(vec3 color) {
      const float TOE = 0.018, SHOULDER = 0.55, ROOM = 1.0 - SHOULDER;
      color = max(color * toneMappingExposure, 0.0);
      color *= 1.1 * color / (color + TOE);
      float peak = max(max(color.r, color.g), max(color.b, SHOULDER));
      float shown = 1.0 - ROOM * ROOM / (peak - SHOULDER + ROOM);
      return mix(vec3(shown), color * shown / peak, 1.0 / (1.0 + 0.3 * (peak - shown)));
    }
  `,
});

export const FilmicToneMapping = CustomToneMapping;
