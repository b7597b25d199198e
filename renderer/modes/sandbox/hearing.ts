import { type Camera, MathUtils, Vector3 } from 'three';
import type { Impact } from '../../../core/contracts/sandbox/messages';
import { atRate, type Sound } from '../../sound/voices';
import { impactSound } from './impact-sound';

/** What is seen from closer than this many m is taken to be small in proportion, down to a die. */
const FULL_SIZE = 6;
const SMALLEST = 0.04;

/** An impact as it sounds at a camera. Small things fall slowly, and click where large ones thud. */
export function heardBy(
  camera: Camera,
  { point, strength, breaks }: Impact,
  variation: number,
): { sound: Sound; pan: number } {
  const place = camera.worldToLocal(new Vector3(...point));
  const distance = place.length();
  const size = MathUtils.clamp(distance / FULL_SIZE, SMALLEST, 1);
  const sound = impactSound(strength / Math.sqrt(size), distance, variation, breaks);
  return { sound: atRate(sound, 1 / Math.sqrt(size)), pan: place.x / (distance + size) };
}
