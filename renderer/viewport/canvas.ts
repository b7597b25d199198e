import { WebGLRenderer } from 'three';
import type { Quality } from './quality';
import { redraw } from './redraw';

/** Whether WebGL runs on graphics hardware rather than on the processor. */
export function hasGpu(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2');
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const name = info ? String(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : '';
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return gl !== null && !/llvmpipe|softpipe|swiftshader|software|basic render/i.test(name);
}

/** One that `drawView` can draw with, on a canvas of its own. Throws if there is no WebGL. */
export function createRenderer(antialias: boolean, preserveDrawingBuffer = false): WebGLRenderer {
  const renderer = new WebGLRenderer({
    antialias,
    preserveDrawingBuffer,
    powerPreference: 'high-performance',
  });
  renderer.shadowMap.enabled = true; // Each view's lights decide.
  return renderer;
}

/** A lost context that the system has not restored after this many ms is replaced. */
const RESTORE_MS = 2000;

/** The WebGL canvas in an element, kept at the element's size and at a quality. */
export class Canvas {
  #renderer: WebGLRenderer | undefined;
  #antialias = false;
  #lostAt = Infinity;
  #size = { width: 1, height: 1 };

  constructor(
    private readonly element: HTMLElement,
    private readonly onLost: () => void,
  ) {
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = {
        width: Math.max(1, contentRect.width),
        height: Math.max(1, contentRect.height),
      };
      redraw();
    }).observe(element);
  }

  /** In CSS pixels. */
  get size(): { width: number; height: number } {
    return this.#size;
  }

  /** Throws if there is no WebGL. `zoom` is the page's. */
  rendererFor({ antialias, maxPixelRatio }: Quality, zoom: number): WebGLRenderer {
    const isGivenUp = performance.now() - this.#lostAt > RESTORE_MS;
    // Antialiasing is fixed when a context is made.
    if (!this.#renderer || isGivenUp || antialias !== this.#antialias)
      this.#renderer = this.#replace(antialias);
    const renderer = this.#renderer;

    const ratio = Math.min(devicePixelRatio, maxPixelRatio * zoom);
    const width = Math.round(this.#size.width * ratio);
    const height = Math.round(this.#size.height * ratio);
    const { domElement } = renderer;
    if (domElement.width !== width || domElement.height !== height)
      renderer.setSize(width, height, false);
    return renderer;
  }

  #replace(antialias: boolean): WebGLRenderer {
    this.#renderer?.dispose();
    if (this.#lostAt === Infinity) this.#renderer?.forceContextLoss();
    this.#lostAt = Infinity;
    const renderer = createRenderer(antialias);
    this.#antialias = antialias;
    const canvas = renderer.domElement;
    canvas.addEventListener('webglcontextlost', () => {
      if (!canvas.isConnected) return; // It was replaced on purpose.
      this.#lostAt = performance.now();
      this.onLost();
    });
    canvas.addEventListener('webglcontextrestored', () => {
      this.#lostAt = Infinity;
      redraw();
    });
    this.element.replaceChildren(canvas);
    return renderer;
  }
}
