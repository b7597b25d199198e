import { Group, HemisphereLight, MathUtils, PointLight, Scene, Vector3 } from 'three';
import { type Bonus, BONUS_IDS, BONUSES } from '../../../../core/contracts/breakout/bonuses';
import { BreakoutModel } from '../../../../core/contracts/breakout/court';
import type { Cue, Phase } from '../../../../core/contracts/breakout/game';
import { type Frame, POSE_FLOATS } from '../../../../core/contracts/frame';
import { LOOK_FLOATS } from '../../../../core/contracts/render-instances';
import { grouped } from '../../../../core/text/numbers';
import type { Shell } from '../../../app/shell';
import { Bodies } from '../../../viewport/bodies';
import { hasGpu } from '../../../viewport/canvas';
import type { Quality } from '../../../viewport/quality';
import { Sun } from '../../../viewport/sun';
import type { DrawContext, View } from '../../../viewport/viewport';
import type { BreakoutController } from '../controller';
import { PALETTES, worldOf } from '../worlds/palettes';
import { Backdrop, EXPOSURE } from './backdrop';
import { Court } from './court';
import { CourtCamera } from './court-camera';
import { JOLTS, lightCue } from './cue-effects';
import { ForceCone } from './force-cone';
import { LightShow, TRAILS } from './light-show';
import { Markers, type ScreenPoint } from './markers';
import { createModels } from './models';
import { Motes } from './motes';
import { Ropes } from './ropes';

const LIGHT = { sun: 1.9, sky: 1.1, inDarkness: 0.015 };
const FIREWORKS: Partial<Record<Phase, number>> = { cleared: 12, victory: 28 };
/** In m: between the paddle and the bricks. */
const STAGE_LINE_Y = 11;
/** Behind the start screen the court moves right by this share of the width, to make room. */
const START_SHIFT = 0.21;

export class BreakoutView implements View {
  readonly mode = 'breakout';
  readonly scene = new Scene();
  readonly camera = new CourtCamera();
  readonly markers = new Markers();
  readonly ropes = new Ropes();
  readonly effects = { occlusion: 0, bloom: 0.3, exposure: EXPOSURE };
  /** From 1 down to almost 0, in darkness. */
  readonly #brightness = { value: 1 };
  readonly #bodies = new Bodies(createModels(this.#brightness));
  readonly #shown = new Group();
  readonly #backdrop = new Backdrop();
  readonly #motes = new Motes();
  readonly #court = new Court();
  readonly #cone = new ForceCone();
  readonly #show = new LightShow();
  readonly #sun = new Sun(0xffffff, LIGHT.sun, new Vector3(-0.3, 0.42, 1));
  readonly #sky = new HemisphereLight(0xffffff, 0xffffff, LIGHT.sky);
  readonly #ballLight = new PointLight(0xcfe6ff, 0, 11, 1.2);
  readonly #hasGpu = hasGpu();
  readonly #point = new Vector3();
  #palette = PALETTES.neon;
  #height = 48;
  #paddleX = 0;
  /** In s, for ornaments. It stands while the game does, and with Reduce motion. */
  #time = 0;
  #flare = 0;
  #metre = 0;

  constructor(
    private readonly shell: Shell,
    private readonly game: BreakoutController,
  ) {
    this.#shown.add(this.#court, this.#bodies, this.ropes, this.#cone, this.#show);
    this.scene.add(this.#backdrop, this.#motes, this.#shown, this.#sun, this.#sky, this.#ballLight);
  }

  update({ frame, blend, seconds, size, quality }: DrawContext): void {
    const { game, camera } = this;
    const [level, page] = [game.level.value, game.page.value.name];
    const isCalm = (this.#show.isCalm = this.shell.reducedMotion.value);
    const elapsed = game.speed.value * seconds;
    if (!isCalm) this.#time += elapsed;
    this.#height = level?.height ?? this.#height;
    this.#backdrop.world = worldOf(level);
    this.#palette = PALETTES[this.#backdrop.world];
    this.#court.setHeight(this.#height, this.#palette);
    this.#shown.visible = page === 'game' || page === 'start'; // Other menus cover it.
    camera.frame(this.#height, size, page === 'start' ? START_SHIFT : 0, isCalm ? 1 : seconds);
    this.#shareScale();
    this.#light(elapsed);
    this.#applyQuality(quality);

    this.#bodies.update(frame, blend);
    this.ropes.visible = frame !== undefined;
    if (frame) this.#follow(frame, blend, elapsed);
    const place = { paddleX: this.#paddleX, courtHeight: this.#height, time: this.#time };
    this.#cone.update(game.status.value?.force, place, elapsed);
    this.#show.update(elapsed);
  }

  onLevel(): void {
    this.#show.removeAll();
    this.#brightness.value = 1;
  }

  onPhase(phase: Phase): void {
    const count = FIREWORKS[phase];
    if (count === undefined || this.#show.isCalm) return;
    this.#flare = 1;
    this.#show.fireworks(count, this.#height);
  }

  show(cue: Cue): void {
    const jolt = JOLTS[cue.type];
    if (jolt && !this.#show.isCalm) {
      this.camera.shake(jolt.shake);
      this.#flare = Math.min(1, this.#flare + jolt.shake);
      if (jolt.stopMs > 0) this.game.tempo.hitStop(jolt.stopMs);
    }
    lightCue(this.#show, cue, this.#palette.accent);

    const above = (metres: number): ScreenPoint => this.camera.toScreen(cue.x, cue.y + metres);
    if (cue.type === 'break' && cue.points > 0) this.markers.say(grouped(cue.points), above(0));
    else if (cue.type === 'recall') this.markers.say('Ball returned', above(2));
    else if (cue.type === 'stage') {
      const line = this.game.level.value?.stages?.at(cue.stage - 1);
      this.markers.say(
        `Stage ${cue.stage}${line ? `: ${line}` : ''}`,
        this.camera.toScreen(0, STAGE_LINE_Y),
        'stage',
      );
    } else if (cue.type === 'catch') {
      const { name, harmful } = BONUSES[cue.bonus];
      this.markers.say(name, above(2), harmful ? 'bad' : 'good');
    }
  }

  #light(elapsed: number): void {
    const isDark = this.game.status.value?.effects.some(({ bonus }) => bonus === 'darkness');
    const wanted = isDark ? LIGHT.inDarkness : 1;
    const brightness = (this.#brightness.value = MathUtils.damp(
      this.#brightness.value,
      wanted,
      6,
      elapsed,
    ));
    this.#sun.intensity = LIGHT.sun * brightness;
    this.#sun.cover(this.#point.set(0, this.#height / 2, 0), 0.65 * this.#height);
    this.#sky.intensity = LIGHT.sky * brightness;
    this.#sky.groundColor.setHex(this.#palette.bounce);
    this.#backdrop.brightness = 0.15 + 0.85 * brightness;
    this.#court.brightness = brightness;
    this.#court.flare = this.#flare = MathUtils.damp(this.#flare, 0, 4, elapsed);
  }

  #applyQuality({ level, shadowSize, maxPixelRatio }: Quality): void {
    const isLow = level === 'low';
    this.#sun.setShadowSize(shadowSize / 2);
    this.#court.isPlain = isLow;
    this.#motes.visible = this.#show.lamp.visible = !isLow;
    const pixelRatio = Math.min(devicePixelRatio, maxPixelRatio);
    this.#motes.update(this.#palette, this.#time, this.#metre * pixelRatio);
    if (level === 'high' && this.#hasGpu) this.#backdrop.time = this.#time;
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
    const effect = this.game.status.value?.effects.find(({ bonus }) => bonus in TRAILS)?.bonus;
    this.#ballLight.intensity = 0;
    for (let slot = 0; slot < header.slots; slot++) {
      const look = slot * LOOK_FLOATS;
      const model = looks[look];
      if (model === BreakoutModel.paddle) {
        this.#paddleX = locate(slot, this.#point).x;
      } else if (model >= BreakoutModel.drop && model < BreakoutModel.drop + BONUS_IDS.length) {
        const { x, y } = locate(slot, this.#point);
        drops.push({
          bonus: BONUS_IDS[model - BreakoutModel.drop],
          at: this.camera.toScreen(x, y),
        });
      } else if (model === BreakoutModel.ball) {
        const position = locate(slot, this.#point);
        const color = looks[look + 4] === 0xffffff ? this.#palette.accent : looks[look + 4];
        this.#show.trail(slot, position, { diameter: looks[look + 1], color, effect }, elapsed);
        this.#ballLight.position.copy(position).setZ(1.6);
        this.#ballLight.intensity = 7;
      }
    }
    this.markers.showDrops(drops);
  }
}
