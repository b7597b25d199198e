import { CanvasTexture, SRGBColorSpace } from 'three';

export type Pen = CanvasRenderingContext2D;

/** A texture that is drawn in code, with `zoom` texels to each unit of the drawing. */
export function paint(
  width: number,
  height: number,
  draw: (pen: Pen) => void,
  zoom = 1,
): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * zoom,
    height: height * zoom,
  });
  const pen = canvas.getContext('2d');
  pen?.scale(zoom, zoom);
  if (pen) draw(Object.assign(pen, { lineCap: 'round', lineJoin: 'round' }));
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
}
