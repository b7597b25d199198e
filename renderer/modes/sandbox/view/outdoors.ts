import { computed, type ReadonlySignal } from '@preact/signals';
import {
  BasicShadowMap,
  MathUtils,
  type Object3D,
  PCFShadowMap,
  Scene,
  type WebGLRenderer,
} from 'three';
import type { Assets } from '../../../../core/document/assets';
import type { SceneData } from '../../../../core/document/schema';
import type { Effects } from '../../../viewport/draw-view';
import { FilmicToneMapping } from '../../../viewport/effects/filmic';
import type { DrawContext } from '../../../viewport/viewport';
import type { SandboxController } from '../controller';
import { CameraRig } from './camera-rig';
import { lightProbeOf } from './environment/light-probe';
import { Lighting } from './environment/lighting';
import { type Environment, environmentOf } from './environment/resolve';
import { floorOfImport, viewOfScene } from './framing';
import { Landscape } from './landscape';

/** One can see this many m, or further around a larger terrain or scene. */
const LEAST_REACH = 900;
/** Where the haze on a level ground starts and is whole, in distances to what is looked at. */
const HAZE = { indoors: [1.2, 9], outdoors: [3, 130] };
/** A picture with more rows than this gets finer shadows. */
const LARGE_PICTURE = 1200;

/** The Sandbox's sky, light, terrain and camera, around whatever bodies are shown. */
export class Outdoors extends Scene {
  readonly landscape = new Landscape();
  readonly rig: CameraRig;
  readonly #lighting = new Lighting();
  readonly #environment: ReadonlySignal<Environment>;
  #contents: Object3D | undefined;
  #shadowSize = 0;

  constructor(element: HTMLElement, { settings, editor }: SandboxController) {
    super();
    this.rig = new CameraRig(element, (x, z) => this.landscape.heightNear(x, z));
    const assets = computed(() => editor.document.value.assets);
    this.#environment = computed(() => environmentOf(settings.value, assets.value));
    this.add(this.#lighting, this.landscape);
  }

  get effects(): Effects {
    const { occlusion, bloom, exposure } = this.#environment.peek();
    return { occlusion, bloom, exposure: 2 ** exposure, toneMapping: FilmicToneMapping };
  }

  showBackdrop(isShown: boolean): void {
    this.#lighting.dome.visible = isShown;
    this.landscape.showBackdrop(isShown);
  }

  /** Points the camera at a scene that is new, and puts a floor under an imported one. */
  present(scene: SceneData, assets: Assets): void {
    this.rig.setHome(viewOfScene(scene, assets));
    this.landscape.floor = floorOfImport(scene, assets);
  }

  /** Shows `contents` in place of the last. `aspect` is that of the picture to be drawn. */
  update(
    { seconds, quality, frame, blend }: DrawContext,
    contents: Object3D,
    aspect: number,
  ): void {
    const { rig, landscape } = this;
    if (contents !== this.#contents) {
      this.#contents?.removeFromParent();
      this.add((this.#contents = contents));
    }
    const reach = Math.max(LEAST_REACH, 5 * landscape.radius, 8 * rig.homeReach);
    rig.update(seconds, aspect, reach);
    landscape.cage.position.y = 0.01 * rig.scale.value; // Where it does not flicker.

    const environment = this.#environment.value;
    this.#lighting.show(environment, quality.isDetailed);
    this.environmentRotation.y = MathUtils.degToRad(environment.sunAzimuth);
    this.#shadowSize = quality.shadowSize;
    const { atmosphere, dome } = this.#lighting;
    // Last, where only visible pixels are shaded, unless it would paint over a ground that has no depth.
    dome.renderOrder = landscape.isGroundScenery ? -2 : 1;
    const haze = atmosphere.uniforms.haze.value;
    // A die on a table is near, but the floor under it is still to be seen.
    const distance = Math.max(rig.distance, rig.camera.position.y - (landscape.level ?? 0));
    if (landscape.level === undefined) haze.set(0.07 * reach, 3 * reach);
    else
      haze
        .fromArray(HAZE[atmosphere.sky.isIndoors ? 'indoors' : 'outdoors'])
        .multiplyScalar(Math.max(distance, landscape.radius));
    haze.y = Math.min(haze.y, 0.9 * rig.camera.far);
    landscape.update(
      { atmosphere, ground: environment.ground, isDetailed: quality.isDetailed },
      { eye: rig.camera.position, distance, ticks: frame ? frame.header.tick + blend : 0 },
    );
  }

  override onBeforeRender(renderer: WebGLRenderer): void {
    const { atmosphere, sun, isDetailed } = this.#lighting;
    this.environment = isDetailed ? lightProbeOf(renderer, atmosphere.sky) : null;
    const texels = this.#shadowSize * (renderer.domElement.height > LARGE_PICTURE ? 1 : 0.75);
    sun.fitShadows(this.rig.distance, texels, atmosphere.sky.sun.width);
    renderer.shadowMap.type = BasicShadowMap;
  }

  override onAfterRender(renderer: WebGLRenderer): void {
    renderer.shadowMap.type = PCFShadowMap;
  }
}
