import type { Assets } from '../../../../../core/document/assets';
import type { SceneSettings } from '../../../../../core/document/document';
import {
  ENVIRONMENT_DEFAULTS,
  type SceneEnvironment,
  type SkyId,
} from '../../../../../core/document/environment';
import { type Sky, SKY_PRESETS, skyOfPanorama } from './skies';

export interface Environment extends Required<Omit<SceneEnvironment, 'sky' | 'file'>> {
  /** Undefined for a panorama. */
  skyId: SkyId | undefined;
  sky: Sky;
}

/** Fills in what a scene leaves out: a landscape lies in daylight, and all else in the studio. */
export function environmentOf(
  { environment = {}, terrain }: Pick<SceneSettings, 'environment' | 'terrain'>,
  assets: Assets,
): Environment {
  const asset = environment.file ? assets.get(environment.file) : undefined;
  const skyId = environment.sky ?? (terrain && terrain.type !== 'plane' ? 'daylight' : 'studio');
  const sky = asset?.type === 'panorama' ? skyOfPanorama(asset) : SKY_PRESETS[skyId];
  const {
    sunAzimuth = sky.sun.azimuth,
    sunElevation = sky.sun.elevation,
    ground = sky.ground,
    exposure = ENVIRONMENT_DEFAULTS.exposure,
    occlusion = ENVIRONMENT_DEFAULTS.occlusion,
    bloom = ENVIRONMENT_DEFAULTS.bloom,
  } = environment;
  return {
    skyId: sky.panorama ? undefined : skyId,
    sky,
    sunAzimuth,
    sunElevation: sky.panorama ? sky.sun.elevation : sunElevation,
    ground,
    exposure,
    occlusion,
    bloom,
  };
}
