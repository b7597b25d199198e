import type { Camera } from 'three';
import type { DrawContext } from '../viewport/viewport';
import type { Label } from './label';

/** In CSS pixels. The width is a guess: to measure it would lay out the page on every frame. */
const HEIGHT = 20;
const LETTER_WIDTH = 7;
const PADDING = 12;

interface Box {
  label: Label;
  left: number;
  right: number;
  top: number;
}

function boxOf(label: Label, camera: Camera, size: DrawContext['size']): Box {
  const { x, y } = label.position.clone().project(camera);
  const width = PADDING + LETTER_WIDTH * label.element.textContent.length;
  const left = ((1 + x) / 2) * size.width - label.center.x * width;
  const top = ((1 - y) / 2) * size.height - label.center.y * HEIGHT;
  return { label, left, right: left + width, top };
}

/** Moves each label down until it covers no other. */
export function keepApart(
  labels: readonly Label[],
  camera: Camera,
  size: DrawContext['size'],
): void {
  const boxes = labels.map((label) => boxOf(label, camera, size)).sort((a, b) => a.top - b.top);
  boxes.forEach((box, index) => {
    const above = boxes.slice(0, index).filter((it) => it.left < box.right && box.left < it.right);
    const top = Math.max(box.top, ...above.map((it) => it.top + HEIGHT));
    box.label.center.y -= (top - box.top) / HEIGHT;
    box.top = top;
  });
}
