import { computed } from '@preact/signals';
import { shotAt } from '../../../../core/document/camera-shot';
import {
  type CameraKey,
  type FollowMode,
  type SceneCamera,
  UP,
  withFirst,
} from '../../../../core/document/cameras';
import { Namer } from '../../../../core/document/names';
import {
  following,
  keyAt,
  keyed,
  newCamera,
  placed,
  withKey,
  withoutKey,
} from '../../../../core/document/operations/cameras';
import { FIELD_OF_VIEW } from '../../../../core/document/settings';
import type { TimeMark } from '../../../editor/timeline/time-controls';
import type { SandboxController } from '../controller';
import type { Keying } from '../editing/keying';
import type { CameraRig } from '../view/camera-rig';
import type { CameraView } from './camera-view';

/** In a sampled animation nearly every tick has a key. More marks than this would be one smear. */
const MAX_MARKS = 200;

/** Edits the scene's cameras. A scene without one gets it from the view, at the first change. */
export class CameraEditor {
  readonly all = computed(() => this.sandbox.settings.value.cameras ?? []);
  /** The key at the tick that is shown. */
  readonly key = computed(() => {
    const camera = this.view.camera.value;
    return camera && keyAt(camera, this.keying.time);
  });
  /** The selected body, unless it is only the take's. */
  readonly followable = computed(() => {
    const { selection, document } = this.sandbox.editor;
    const entity = document.value.entities.get(selection.active.value ?? -1);
    return entity?.kind === 'body' ? entity : undefined;
  });
  /** The ticks that have a key, in order. */
  readonly ticks = computed(() => {
    const keys = this.view.camera.value?.keyframes ?? [];
    return [...new Set(keys.map(({ t }) => this.keying.tickAt(t)))];
  });
  readonly marks = computed((): TimeMark[] => {
    const ticks = this.view.isOn.value ? this.ticks.value : [];
    const stride = Math.ceil(ticks.length / MAX_MARKS);
    return ticks.filter((_, i) => i % stride === 0).map((tick) => ({ tick, kind: 'camera' }));
  });

  constructor(
    private readonly sandbox: SandboxController,
    private readonly keying: Keying,
    private readonly view: CameraView,
    private readonly rig: CameraRig,
  ) {}

  /** At the time that is shown. */
  get fov(): number {
    const camera = this.view.camera.value;
    if (!camera) return FIELD_OF_VIEW;
    return camera.keyframes ? shotAt(camera, this.keying.time.t).fov : camera.fov;
  }

  add(): void {
    this.#put('Add camera', [this.#fromView(), ...this.all.value]);
  }

  remove(): void {
    this.#put('Delete camera', this.all.value.slice(1));
  }

  choose(name: string): void {
    this.#put('Choose camera', withFirst(this.all.value, name));
  }

  place(): void {
    this.#change('Place camera', (camera) =>
      placed(camera, this.keying.time, this.view.shotOfView),
    );
  }

  insertKey(): void {
    this.sandbox.paused.value = true;
    this.#change('Key camera', (camera) => keyed(camera, this.keying.time, this.view.shotOfView));
  }

  deleteKey(): void {
    this.#change('Delete camera key', (camera) => withoutKey(camera, this.keying.time));
  }

  setInterpolation(interpolation: CameraKey['interpolation']): void {
    this.#change('Camera key', (camera) => withKey(camera, this.keying.time, { interpolation }));
  }

  /** The camera goes to the view too, so that a framing that is under way is not lost. */
  setFov(fov: number): void {
    const shot = { ...this.view.shotOfView, fov };
    this.#change('Field of view', (camera) => placed(camera, this.keying.time, shot), true);
  }

  setOrbit(orbit: number): void {
    this.#change('Orbit', (camera) => ({ ...camera, orbit }), true);
  }

  follow(): void {
    const body = this.followable.value;
    if (body) this.#change('Follow', (camera) => following(camera, body));
  }

  /** Undefined lets the body go. */
  setFollowMode(mode: FollowMode | undefined): void {
    this.#change('Follow', ({ follow, ...camera }) =>
      follow && mode ? { ...camera, follow: { ...follow, mode } } : camera,
    );
  }

  #fromView(): SceneCamera {
    const { camera, target, lens } = this.rig;
    const namer = new Namer((name) => this.all.value.some((other) => other.name === name));
    const shot = {
      position: camera.position.toArray(),
      target,
      up: lens?.up ?? UP,
      fov: camera.fov,
    };
    return newCamera(namer.take('Camera', ''), shot);
  }

  #change(label: string, change: (camera: SceneCamera) => SceneCamera, isDragged = false): void {
    const [first = this.#fromView(), ...others] = this.all.value;
    this.#put(label, [change(first), ...others], isDragged);
  }

  #put(label: string, cameras: SceneCamera[], isDragged = false): void {
    const settings = { cameras: cameras.length > 0 ? cameras : undefined };
    const merge = isDragged ? this.sandbox.gesture(label) : undefined;
    this.sandbox.editor.edit(label, { settings }, { merge });
  }
}
