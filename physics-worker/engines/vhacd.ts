import type { Vhacd } from '../../core/geometry/decomposition';

/** Its code is fetched only when a model is to be decomposed. */
export async function loadVhacd(): Promise<Vhacd> {
  return (await import('./rapier/vhacd')).createVhacd();
}
