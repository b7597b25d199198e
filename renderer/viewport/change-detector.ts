import { effect } from '@preact/signals';
import { Object3D } from 'three';
import type { FrameHeader } from '../../core/contracts/frame';
import type { Drawable } from './draw-view';
import { fingerprint } from './fingerprint';

/** Runs work, and tells once when any signal that it read changes. */
export function watchSignals(work: () => void, onChange: () => void): () => void {
  let hasRun = false;
  return effect(() => {
    if (hasRun) return onChange();
    hasRun = true;
    work();
  });
}

/** Its scene, and any other that it keeps in a public field, as for overlays. */
function scenesOf(view: Drawable): Object3D[] {
  const roots = Object.values(view).filter(
    (value): value is Object3D => value instanceof Object3D && !value.parent,
  );
  return [...new Set([view.scene, ...roots])];
}

/** Tells whether a view would look any different from when it was last asked. */
export class ChangeDetector {
  #inputs: readonly unknown[] = [];
  /** The frame in which the bodies last moved. In later ones there is nothing to blend. */
  #moving = { serial: 0, posesVersion: 0, blend: 0 };
  #fingerprint: number | undefined;

  /** `inputs` are whatever else the picture depends on. The view has been updated. */
  hasChanged(view: Drawable, header: FrameHeader, blend: number, inputs: unknown[]): boolean {
    const { serial, posesVersion, looksVersion, session } = header;
    const moving = this.#moving;
    if (posesVersion !== moving.posesVersion) this.#moving = { serial, posesVersion, blend };
    else if (serial === moving.serial) moving.blend = blend;

    const [last, lastInputs] = [this.#fingerprint, this.#inputs];
    this.#inputs = [view, session, looksVersion, posesVersion, this.#moving.blend, ...inputs];
    // While bodies move the scene is not searched.
    const isKnown = this.#inputs.some((input, i) => input !== lastInputs[i]);
    const isMoving = header.lastsMs > 0 && serial === this.#moving.serial && isKnown;
    this.#fingerprint = isMoving ? undefined : fingerprint(view.camera, scenesOf(view));
    return isKnown || this.#fingerprint !== last;
  }
}
