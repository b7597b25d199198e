import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { keyFor, type Shot, shotAt, type Subject } from '../../../../core/document/camera-shot';
import { type SceneCamera, UP } from '../../../../core/document/cameras';
import { FIELD_OF_VIEW } from '../../../../core/document/settings';
import { length, subtract } from '../../../../core/math/vectors';
import type { DrawContext } from '../../../viewport/viewport';
import type { SandboxController } from '../controller';
import type { CameraRig, Lens, Viewpoint } from '../view/camera-rig';
import { SubjectTracker } from './subject-tracker';

/** As a share of the way to the target: the view has left the camera when it is further than this. */
const DRIFT = 1e-4;

function isApart(a: Viewpoint, b: Viewpoint, share: number): boolean {
  const gap = length(subtract(a.position, b.position)) + length(subtract(a.target, b.target));
  return gap > share * length(subtract(a.target, a.position));
}

/**
 * Shows the scene through its camera, for a film and inside the frame guide. There the view can still
 * be moved, which changes the camera only when that is then placed or keyed.
 */
export class CameraView {
  readonly isOn = signal(false);
  /** The one in use. Without any, films are shot from the view. */
  readonly camera = computed(() => this.sandbox.settings.value.cameras?.at(0));
  /** Where the guide is in the view, in CSS pixels. */
  readonly guide = signal<Lens['frame']>();
  /** Whether the view has been moved away from the camera. */
  readonly isAdrift = signal(false);
  readonly #tracker: SubjectTracker;
  #isFilming = false;
  /** What the view was last put to. */
  #shown: { camera: SceneCamera; shot: Shot } | undefined;
  #now: { t: number; subject?: Subject } = { t: 0 };

  /** `isEditing` is false while the rig shows a comparison or the home screen. */
  constructor(
    private readonly sandbox: SandboxController,
    private readonly rig: CameraRig,
    isEditing: ReadonlySignal<boolean>,
  ) {
    this.#tracker = new SubjectTracker(sandbox);
    effect(() => {
      if (!isEditing.value) this.isOn.value = false;
      if (this.isOn.value) return;
      rig.lens = this.#shown = undefined;
      this.isAdrift.value = false;
    });
  }

  /** What the camera has to hold for it to see what the view sees now. */
  get shotOfView(): Shot {
    const { lens, camera: lensOfView, target } = this.rig;
    const { up = UP, fov = FIELD_OF_VIEW } = lens ?? {};
    const shot = { position: lensOfView.position.toArray(), target, up, fov };
    const camera = this.camera.peek();
    return camera ? keyFor(camera, shot, this.#now.t, this.#now.subject) : shot;
  }

  readonly goBack = (): void => {
    this.#shown = undefined;
    this.isAdrift.value = false;
  };

  /** Gives the whole picture to the camera while `work` goes on, and then puts the view back. */
  async film<T>(work: () => Promise<T>): Promise<T> {
    const { rig } = this;
    const before: Viewpoint = { position: rig.camera.position.toArray(), target: rig.target };
    this.#isFilming = true;
    this.#tracker.forget();
    try {
      return await work();
    } finally {
      this.#isFilming = false;
      rig.lens = this.#shown = undefined;
      rig.lookFrom(before);
    }
  }

  /** Before the rig's own update. */
  update(context: DrawContext): void {
    const { frame, blend, size } = context;
    const isShown = this.#isFilming || this.isOn.value;
    const camera = isShown ? this.camera.value : this.camera.peek();
    if (frame) {
      const { tick, lastsMs } = frame.header;
      const ticks = lastsMs > 0 || this.#isFilming ? tick - 1 + blend : tick;
      const t = Math.max(0, ticks) * this.sandbox.timestep;
      this.#now = { t, subject: camera && this.#tracker.track(camera, t, context) };
    }
    if (!isShown) return;

    const shot = camera && shotAt(camera, this.#now.t, this.#now.subject);
    if (camera && shot) this.#put(camera, shot);
    else this.goBack();
    const whole = { left: 0, top: 0, ...size };
    this.rig.lens = {
      fov: shot?.fov ?? FIELD_OF_VIEW,
      up: shot && !this.isAdrift.value ? shot.up : UP,
      frame: this.#isFilming ? whole : (this.guide.value ?? whole),
      size,
    };
  }

  /** A view that has been moved stays until the camera itself moves or is changed. */
  #put(camera: SceneCamera, shot: Shot): void {
    const { rig } = this;
    const shown = this.#shown;
    const stays = shown?.camera === camera && !this.#isFilming && !isApart(shown.shot, shot, 1e-9);
    if (!stays) rig.lookFrom(shot);
    const view = { position: rig.camera.position.toArray(), target: rig.target };
    this.isAdrift.value = isApart(shot, view, DRIFT);
    this.#shown = { camera, shot };
  }
}
