import { z } from 'zod';

export const MIN_SIZE = { width: 1000, height: 620 };
const DEFAULT_SIZE = { width: 1280, height: 800 };
/** This many pixels of a window's top edge must be on a screen, to grab it by. */
const GRIP = 80;

const rectangle = z.object({
  x: z.int(),
  y: z.int(),
  width: z.int().positive(),
  height: z.int().positive(),
});
type Rectangle = z.infer<typeof rectangle>;

export const placementSchema = z.object({ bounds: rectangle, maximized: z.boolean() });
export type Placement = z.infer<typeof placementSchema>;

function canBeGrabbed({ x, y, width }: Rectangle, area: Rectangle): boolean {
  const across = Math.min(x + width, area.x + area.width) - Math.max(x, area.x);
  return across >= GRIP && y >= area.y && y <= area.y + area.height - GRIP;
}

/**
 * Where to open the window, given the screens' work areas with the primary one first. If the
 * remembered place is on none of them, only the size is kept, and the system centres the window.
 */
export function openingBounds(
  remembered: Rectangle | undefined,
  areas: readonly Rectangle[],
): Partial<Rectangle> {
  if (remembered && areas.some((area) => canBeGrabbed(remembered, area))) return remembered;
  const { width, height } = remembered ?? DEFAULT_SIZE;
  return { width: Math.min(width, areas[0].width), height: Math.min(height, areas[0].height) };
}
