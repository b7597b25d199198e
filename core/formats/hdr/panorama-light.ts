import { Color, MathUtils, Vector3 } from 'three';
import type { Panorama } from '../../document/assets';

interface Image {
  width: number;
  height: number;
  rgb: Float32Array;
}

/** In rad: what is this close to the brightest pixel may be part of the sun. */
const SUN_REACH = 0.25;
/** The sun is what is brighter than this many times the mean of the whole. */
const SUN_CONTRAST = 8;
/** A mean radiance outside this is brought into it, as files come in any unit. */
const SEEABLE = [0.15, 1.2] as const;

/** Visits each pixel with its direction, as three.js maps it, and its solid angle. */
function eachPixel(
  { width, height, rgb }: Image,
  visit: (color: Color, direction: Vector3, solidAngle: number, at: number) => void,
): void {
  const [color, direction] = [new Color(), new Vector3()];
  for (let y = 0; y < height; y++) {
    const polar = (Math.PI * (y + 0.5)) / height;
    const solidAngle = (2 * Math.PI ** 2 * Math.sin(polar)) / (width * height);
    for (let x = 0; x < width; x++) {
      const at = 3 * (y * width + x);
      direction.setFromSphericalCoords(1, polar, Math.PI * (1.5 - (2 * (x + 0.5)) / width));
      visit(color.fromArray(rgb, at), direction, solidAngle, at);
    }
  }
}

const brightness = ({ r, g, b }: Color): number => (r + g + b) / 3;

/** Takes the sun out of the image, so that a light that casts shadows can stand for it. */
export function lightOf(image: Image): Pick<Panorama, 'sun' | 'above' | 'below'> {
  const brightest = new Vector3(0, 1, 0);
  let [mean, peak] = [0, 0];
  eachPixel(image, (color, direction, solidAngle) => {
    mean += (brightness(color) * solidAngle) / (4 * Math.PI);
    if (direction.y <= 0 || brightness(color) <= peak) return;
    peak = brightness(color);
    brightest.copy(direction);
  });

  const gain = mean > 0 ? MathUtils.clamp(mean, ...SEEABLE) / mean : 1;
  const ceiling = SUN_CONTRAST * mean * gain;
  const [sun, above, below, share] = [0, 0, 0, 0].map(() => new Color(0));
  const towards = brightest.clone().multiplyScalar(1e-9);
  eachPixel(image, (color, direction, solidAngle, at) => {
    const level = brightness(color.multiplyScalar(gain));
    if (level > ceiling && direction.angleTo(brightest) < SUN_REACH) {
      sun.add(share.copy(color).multiplyScalar((1 - ceiling / level) * solidAngle));
      towards.addScaledVector(direction, brightness(share));
      color.multiplyScalar(ceiling / level);
    }
    color.toArray(image.rgb, at);
    (direction.y > 0 ? above : below).add(color.multiplyScalar(Math.abs(direction.y) * solidAngle));
  });

  const rgbOf = ({ r, g, b }: Color): [number, number, number] => [r, g, b];
  const { x, y, z } = towards.normalize();
  return {
    sun: {
      azimuth: MathUtils.radToDeg(Math.atan2(x, z)),
      elevation: MathUtils.radToDeg(Math.asin(y)),
      light: rgbOf(sun),
    },
    above: rgbOf(above),
    below: rgbOf(below),
  };
}
