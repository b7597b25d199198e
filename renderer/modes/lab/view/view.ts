import { effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { Box3, DirectionalLight, Group, HemisphereLight, Scene, Vector3 } from 'three';
import { TRACE_TICKS, type Vec3 } from '../../../../core/contracts/instruments';
import type { Settings } from '../../../../core/contracts/ipc/settings';
import { type Brief, type RunInfo } from '../../../../core/contracts/lab';
import { Instruments, placeOf } from '../../../instruments/instruments';
import { FADING } from '../../../instruments/trails';
import { Bodies } from '../../../viewport/bodies';
import type { DrawContext, View } from '../../../viewport/viewport';
import type { LabController } from '../controller';
import type { ExerciseEditor } from '../exercise/exercise-editor';
import { frameAll, frameAround } from './framing';
import { AXIS_MARGIN, GraphPaper } from './graph-paper';
import { Handle, type HandleDef } from './handle';
import { LabCamera } from './lab-camera';
import { createModels, tintGhosts } from './models';
import type { Rectangle } from './planes';
import { markerAt, predictionPointers, runPointers } from './pointers';
import { Ruler } from './ruler';

/** In CSS pixels. Even with less left over, the lesson is drawn this large. */
const LEAST_ROOM = 60;

/** A handle, and where it belongs now. Undefined hides it. */
interface Grip {
  handle: Handle;
  place: () => Vec3 | undefined;
  isFixed: () => boolean;
}

export class LabView implements View {
  readonly mode = 'lab';
  readonly scene = new Scene();
  readonly camera = new LabCamera();
  readonly instruments = new Instruments();
  readonly ruler = new Ruler(this.camera);
  /** The part of the view that no panel covers. */
  readonly room = signal<Rectangle>({ left: 0, top: 0, width: 1, height: 1 });
  readonly #models = createModels();
  readonly #bodies = new Bodies(this.#models);
  readonly #paper = new GraphPaper();
  readonly #handles = new Group();
  #grips: Grip[] = [];
  #frame = new Box3(new Vector3(), new Vector3(1, 1, 1));

  constructor(
    private readonly lab: LabController,
    private readonly exercise: ExerciseEditor,
    private readonly theme: ReadonlySignal<Settings['theme']>,
  ) {
    // It goes with the camera, so a face that is seen square-on is always lit alike.
    const lamp = new DirectionalLight(0xfff3e0, 2);
    lamp.position.set(-0.6, 0.8, 1);
    this.camera.add(lamp, lamp.target);
    this.scene.background = this.#paper.background;
    this.instruments.add(this.#paper.numbers, this.#handles, this.ruler);
    this.scene.add(
      new HemisphereLight(0xdce8ff, 0x8894a4, 1.4),
      this.camera,
      this.#paper,
      this.#bodies,
      this.instruments,
    );
    effect(() => {
      const [brief, info] = [lab.brief.value, lab.info.peek()];
      if (brief && info) untracked(() => this.#stage(brief, info));
    });
  }

  readonly toggleRuler = (): void => {
    const staging = this.lab.info.value?.staging;
    if (this.ruler.isShown.value || !staging) this.ruler.hide();
    else this.ruler.show(staging, this.camera.target);
  };

  update(context: DrawContext): void {
    const { camera, lab, instruments } = this;
    const { frame, blend, size } = context;
    const [info, report, trace] = [lab.info.value, lab.report.value, lab.trace.value];
    // While a lesson starts again there is no frame. Its last picture stays, rather than a flicker.
    if (!info || !report || !trace || !frame) return;
    const { staging, question } = info;
    const [theme, kept, predicted] = [
      this.theme.value,
      lab.comparison.value?.kept ?? [],
      lab.sheet.value.prediction.value,
    ];

    // What is dragged would run away from the pointer if the view made room for it meanwhile.
    if (!this.#grips.some(({ handle }) => handle.isDragged)) {
      const bounds = trace.bounds.clone();
      for (const { place } of this.#grips)
        bounds.expandByPoint(new Vector3(...(place() ?? staging.centre)));
      this.#frame =
        report.follow === undefined
          ? frameAll([
              { staging, bounds },
              ...kept.map((run) => ({ ...run, bounds: run.trace.bounds })),
            ])
          : frameAround(staging, placeOf(report.follow, context));
    }
    const room = this.#withinAxes();
    camera.fit(this.#frame, room, size);
    this.#paper.update(staging, camera, room, size, theme);
    tintGhosts(this.#models, theme);
    this.#bodies.update(frame, blend);
    for (const { handle, place, isFixed } of this.#grips) handle.stand(place(), isFixed());

    const marks = [
      ...report.marks,
      ...this.ruler.marks,
      ...predictionPointers(staging, question, predicted, report.answer, camera.pixel),
      ...kept.flatMap((run) => runPointers(run, camera.pixel)),
    ];
    instruments.isOnLight = theme === 'light';
    instruments.trailLimits = {
      ticks: staging.keepsTrails ? TRACE_TICKS : FADING.ticks,
      longestStep: Infinity,
    };
    instruments.update(context, camera, marks, trace, kept);
  }

  #withinAxes(): Rectangle {
    const { left, top, width, height } = this.room.value;
    return {
      left: left + AXIS_MARGIN.left,
      top,
      width: Math.max(LEAST_ROOM, width - AXIS_MARGIN.left),
      height: Math.max(LEAST_ROOM, height - AXIS_MARGIN.bottom),
    };
  }

  #stage({ controls }: Brief, { staging, question }: RunInfo): void {
    const { lab, exercise } = this;
    this.camera.face(staging.plane);
    this.ruler.hide();
    this.#handles.clear();
    this.#grips = [];
    for (const [name, { type, label }] of Object.entries(controls)) {
      if (type !== 'point') continue;
      this.#addGrip(label, 'xz', (point) => exercise.change(name, point), {
        place: () =>
          exercise.accessNow(name) === 'hidden' ? undefined : (lab.settings.value[name] as Vec3),
        isFixed: () => exercise.accessNow(name) !== 'free',
      });
    }
    if (!question.marker) return;
    this.#addGrip('Guess', 'x', ([x]) => lab.predict(x), {
      place() {
        const [marker, predicted] = [
          lab.info.value?.question.marker,
          lab.sheet.value.prediction.value,
        ];
        return lab.hasRun.value && predicted === undefined
          ? undefined
          : marker && markerAt(marker, predicted);
      },
      isFixed: () => lab.hasRun.value,
    });
  }

  #addGrip(
    text: string,
    along: HandleDef['along'],
    onMove: HandleDef['onMove'],
    grip: Omit<Grip, 'handle'>,
  ): void {
    const handle = new Handle(this.camera, {
      text,
      name: `Move ${text}`,
      className: 'handle',
      along,
      onMove,
    });
    handle.center.set(0.5, 1.6);
    this.#handles.add(handle);
    this.#grips.push({ handle, ...grip });
  }
}
