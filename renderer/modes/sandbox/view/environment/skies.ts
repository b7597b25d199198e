import { Color } from 'three';
import type { Panorama } from '../../../../../core/document/assets';
import type { GroundId, SkyId } from '../../../../../core/document/environment';

/** Colours are linear radiance, unless they say otherwise. */
export interface Sky {
  horizon: Color;
  zenith: Color;
  /** Of the air about the sun. */
  halo: Color;
  /** In the shade and in the sun. */
  clouds?: readonly [Color, Color];
  hasStars?: boolean;
  /** Lit by softboxes, and with no sun to be seen. */
  isIndoors?: boolean;
  panorama?: Panorama;
  /** Its light is an irradiance. Angles are in degrees, and `width` is how soft its shadows are. */
  sun: { light: Color; azimuth: number; elevation: number; width: number };
  /** Light from above that is not seen: a sky as blue as it is painted would dye the shadows. */
  fill: Color;
  /** Light from below. */
  bounce: Color;
  ground: GroundId;
}

const light = (color: number, strength = 1): Color => new Color(color).multiplyScalar(strength);

export const SKY_PRESETS: Record<SkyId, Sky> = {
  studio: {
    horizon: light(0x4a515c),
    zenith: light(0x272c34),
    halo: light(0),
    isIndoors: true,
    sun: { light: light(0xfff3e4, 3.3), azimuth: -50, elevation: 46, width: 7 },
    fill: light(0xf0f4ff, 0.15),
    bounce: light(0xb4b0ac, 0.45),
    ground: 'grid',
  },
  daylight: {
    horizon: light(0xcfe2f2, 1),
    zenith: light(0x3d86d2, 0.85),
    halo: light(0xfff0d8, 0.45),
    clouds: [light(0xc3d2e6), light(0xfffaf2, 1.1)],
    sun: { light: light(0xffedcf, 3.7), azimuth: -72, elevation: 31, width: 3 },
    fill: light(0xfff0dc, 0.06),
    bounce: light(0xb0a58a, 0.45),
    ground: 'paving',
  },
  sunset: {
    horizon: light(0xf0d2a8, 0.85),
    zenith: light(0x3d6f9e, 0.8),
    halo: light(0xffa83f, 1.4),
    clouds: [light(0x8e8798), light(0xffcb98, 1.1)],
    sun: { light: light(0xffcf94, 4.8), azimuth: -75, elevation: 17, width: 3 },
    fill: light(0xd8ecff, 0.1),
    bounce: light(0xa8927c, 0.3),
    ground: 'paving',
  },
  night: {
    horizon: light(0x3a4e74),
    zenith: light(0x1c2440),
    halo: light(0x9db9ff, 0.09),
    hasStars: true,
    sun: { light: light(0xb7cdff, 1.25), azimuth: -62, elevation: 32, width: 3 },
    fill: light(0xa9bce8, 0.15),
    bounce: light(0x46506a, 0.35),
    ground: 'paving',
  },
};

export function skyOfPanorama(panorama: Panorama): Sky {
  const [above, below] = [panorama.above, panorama.below].map((irradiance) =>
    new Color(...irradiance).multiplyScalar(1 / Math.PI),
  );
  return {
    horizon: above,
    zenith: above,
    halo: light(0),
    panorama,
    sun: { ...panorama.sun, light: new Color(...panorama.sun.light), width: 4 },
    fill: light(0),
    bounce: below,
    ground: 'plain',
  };
}
