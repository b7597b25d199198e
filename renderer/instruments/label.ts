import { CSS2DObject } from 'three/addons/renderers/CSS2DRenderer.js';
import { legibleColor } from '../ui/css-color';

/** Text at a point in the scene. */
export class Label extends CSS2DObject {
  constructor(className = 'label') {
    super(Object.assign(document.createElement('span'), { className }));
  }

  write(text: string, color?: number): void {
    if (this.element.textContent !== text) this.element.textContent = text;
    if (color !== undefined) this.element.style.color = legibleColor(color);
  }
}
