import { signal } from '@preact/signals';
import type { Id } from '../../../../core/document/document';
import type { PhysicsClient } from '../../../physics/client';
import type { Tool, Tools } from '../tools/tools';
import type { CameraRig } from './camera-rig';

const TOOLS_THAT_TAKE_A_BODY: readonly Tool[] = ['select', 'grab', 'join'];

/** The body that a click would take. */
export class Hover {
  readonly id = signal<Id>();
  #pointer: PointerEvent | undefined;
  #isAsking = false;

  constructor(
    private readonly physics: PhysicsClient,
    private readonly tools: Tools,
    private readonly rig: CameraRig,
  ) {}

  listen(element: HTMLElement, signal: AbortSignal): void {
    const forget = (): void => (this.#pointer = this.id.value = undefined);
    const onMove = (event: PointerEvent): void => {
      const { tool, gizmo } = this.tools;
      if (event.buttons || gizmo.isHovered || !TOOLS_THAT_TAKE_A_BODY.includes(tool.value))
        return forget();
      this.#pointer = event;
      if (!this.#isAsking) void this.#ask(event);
    };
    element.addEventListener('pointermove', onMove, { signal });
    // Any of these may take the body from under the pointer.
    for (const type of ['pointerleave', 'pointerdown', 'wheel', 'keydown'])
      element.addEventListener(type, forget, { signal, passive: true });
    signal.addEventListener('abort', forget);
  }

  /** One question at a time, and then one for where the pointer has gone since. */
  async #ask(pointer: PointerEvent): Promise<void> {
    this.#isAsking = true;
    const picked = await this.physics
      .ask('pick', this.rig.rayThrough(pointer))
      .catch(() => undefined); // A worker that has failed says so by itself.
    this.#isAsking = false;
    if (!this.#pointer) return;
    const id = picked?.id;
    this.id.value = id !== undefined && this.tools.select.canSelect(id) ? id : undefined;
    if (this.#pointer !== pointer) await this.#ask(this.#pointer);
  }
}
