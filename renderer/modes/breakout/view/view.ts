import { Color, Group, HemisphereLight, MathUtils, PointLight, Scene, Vector3 } from 'three';
import { type Bonus, BONUS_IDS, BONUSES } from '../../../../core/contracts/breakout/bonuses';
import { BreakoutModel } from '../../../../core/contracts/breakout/court';
import type { Cue } from '../../../../core/contracts/breakout/game';
import { type Frame, POSE_FLOATS } from '../../../../core/contracts/frame';
import { LOOK_FLOATS } from '../../../../core/contracts/render-instances';
import type { Shell } from '../../../app/shell';
import { Bodies } from '../../../viewport/bodies';
import { Sun } from '../../../viewport/sun';
import type { DrawContext, View } from '../../../viewport/viewport';
import type { BreakoutController } from '../controller';
import { Court } from './court';
import { CourtCamera } from './court-camera';
import { radialFace } from './faces';
import { Glows } from './glows';
import { Markers, type ScreenPoint } from './markers';
import { createModels } from './models';
import { Ropes } from './ropes';

const LIGHT = { sun: 2.1, sky: 1.5, inDarkness: 0.015 };
/** A court is so cheap to draw that it has shadows at every quality. */
const LEAST_SHADOW_SIZE = 1024;
const TRAIL_COLOR = 0x8fc8ff;
const SHAKES: Partial<Record<Cue['type'], number>> = {
  break: 0.08,
  blast: 0.35,
  'life-lost': 0.45,
};
/** Behind the start screen the court moves right by this share of the width, to make room. */
const START_SHIFT = 0.21;

export class BreakoutView implements View {
  readonly mode = 'breakout';
  readonly scene = new Scene();
  readonly camera = new CourtCamera();
  readonly markers = new Markers();
  readonly ropes = new Ropes();
  readonly #bodies = new Bodies(createModels());
  readonly #shown = new Group();
  readonly #court = new Court();
  readonly #glows = new Glows();
  readonly #sun = new Sun(0xffffff, LIGHT.sun, new Vector3(-0.3, 0.42, 1));
  readonly #sky = new HemisphereLight(0xffffff, 0x8d9bc4, LIGHT.sky);
  readonly #ballLight = new PointLight(0xcfe6ff, 0, 11, 1.2);
  readonly #backdrop = radialFace('#1a2740', '#151f33', '#0b1019');
  readonly #flatBackdrop = new Color(0x101827);
  readonly #point = new Vector3();
  #height = 48;
  #brightness = 1;
  #metre = 0;

  constructor(
    private readonly shell: Shell,
    private readonly game: BreakoutController,
  ) {
    this.#shown.add(this.#court, this.#bodies, this.ropes, this.#glows);
    this.scene.add(this.#shown, this.#sun, this.#sky, this.#ballLight);
  }

  update({ frame, blend, seconds, size, quality }: DrawContext): void {
    const { game, camera } = this;
    const elapsed = game.paused.value ? 0 : seconds;
    this.#height = game.level.value?.height ?? this.#height;
    this.#court.setHeight(this.#height);
    this.#shown.visible = game.page.value.name !== 'levels'; // The picker covers it.
    const shift = game.page.value.name === 'start' ? START_SHIFT : 0;
    camera.frame(this.#height, size, shift, this.shell.reducedMotion.value ? 1 : seconds);
    this.#shareScale();
    this.scene.background = quality.level === 'low' ? this.#flatBackdrop : this.#backdrop;

    const isDark = game.status.value?.effects.some(({ bonus }) => bonus === 'darkness');
    this.#brightness = MathUtils.damp(this.#brightness, isDark ? LIGHT.inDarkness : 1, 6, seconds);
    this.#sun.intensity = LIGHT.sun * this.#brightness;
    this.#sky.intensity = LIGHT.sky * this.#brightness;
    this.#sun.setShadowSize(Math.max(LEAST_SHADOW_SIZE, quality.shadowSize / 2));

    this.#sun.cover(this.#point.set(0, this.#height / 2, 0), 0.65 * this.#height);

    this.#bodies.update(frame, blend);
    this.ropes.visible = frame !== undefined;
    if (frame) this.#follow(frame, blend, elapsed);
    this.#glows.update(elapsed);
  }

  show(cue: Cue): void {
    const { x, y } = cue;
    const at = this.camera.toScreen(x, y);
    if (!this.shell.reducedMotion.value) this.camera.shake(SHAKES[cue.type] ?? 0);
    switch (cue.type) {
      case 'break':
        this.#glows.flash(x, y, cue.color, 7, 0.3);
        if (cue.points > 0) this.markers.say(String(cue.points), at);
        return;
      case 'blast':
        return this.#glows.flash(x, y, 0xffa04d, 18, 0.45);
      case 'catch':
        return this.markers.say(
          BONUSES[cue.bonus].name,
          this.camera.toScreen(x, y + 2),
          BONUSES[cue.bonus].harmful ? 'bad' : 'good',
        );
      case 'ball-lost':
      case 'life-lost':
        return this.#glows.flash(x, y, 0xff4060, cue.type === 'life-lost' ? 22 : 8, 0.6);
      case 'recall':
        return this.markers.say('Ball returned', this.camera.toScreen(x, y + 2));
      default:
        return this.#glows.flash(x, y, TRAIL_COLOR, 3.5, 0.18);
    }
  }

  /** Lets style sheets size and place things by the court. */
  #shareScale(): void {
    const metre = Math.round(10 * this.camera.pixelsPerMetre) / 10;
    if (Math.abs(metre - this.#metre) < 0.15) return;
    this.#metre = metre;
    document.body.style.setProperty('--metre', `${metre}px`);
  }

  /** Moves what goes along with bodies: ropes, trails, the ball's light and the drops' badges. */
  #follow({ header, looks, previous, current }: Frame, blend: number, elapsed: number): void {
    const locate = (slot: number, target: Vector3): Vector3 => {
      const at = slot * POSE_FLOATS;
      return target.set(
        MathUtils.lerp(previous[at], current[at], blend),
        MathUtils.lerp(previous[at + 1], current[at + 1], blend),
        0,
      );
    };
    this.ropes.update(locate);

    const drops: { bonus: Bonus; at: ScreenPoint }[] = [];
    this.#ballLight.intensity = 0;
    for (let slot = 0; slot < header.slots; slot++) {
      const look = slot * LOOK_FLOATS;
      const model = looks[look];
      if (model >= BreakoutModel.drop) {
        const { x, y } = locate(slot, this.#point);
        drops.push({
          bonus: BONUS_IDS[model - BreakoutModel.drop],
          at: this.camera.toScreen(x, y),
        });
      } else if (model === BreakoutModel.ball) {
        const position = locate(slot, this.#point);
        const color = looks[look + 4] === 0xffffff ? TRAIL_COLOR : looks[look + 4];
        if (!this.shell.reducedMotion.value)
          this.#glows.trail(slot, position, looks[look + 1], color, elapsed);
        this.#ballLight.position.copy(position).setZ(1.6);
        this.#ballLight.intensity = 7;
      }
    }
    this.markers.showDrops(drops);
  }
}
