import { computed, effect } from '@preact/signals';
import type { Change } from '../../../../core/document/change';
import { bodyOf, type SceneDocument } from '../../../../core/document/document';
import { isKeyed } from '../../../../core/document/keyframes';
import {
  deleteKeyEdit,
  hasKeyAt,
  insertKeyEdit,
  type KeyTime,
  retimeKeyEdit,
} from '../../../../core/document/operations/keys';
import { isBody } from '../../../../core/document/operations/scope';
import { isField } from '../../../../core/document/volumes';
import { sameData } from '../../../../core/collections/same-data';
import type { Services } from '../../../app/services';
import type { TimeMark } from '../../../editor/timeline/time-controls';
import type { SandboxController } from '../controller';
import type { Selected } from './selected';

/** In a sampled animation nearly every tick has a key. More marks than this would be one smear. */
const MAX_MARKS = 200;

function changesKeys(before: SceneDocument, { put }: Change): boolean {
  return put.some((item) => {
    const old = bodyOf(before, item.id);
    return (
      item.kind === 'body' &&
      old &&
      !sameData([old.keyframes, old.release], [item.keyframes, item.release])
    );
  });
}

/** The selection's keyframes, and moving about in time to set them. */
export class Keying {
  readonly bodies = computed(() =>
    this.selected.movable.value.filter(isBody).filter(({ id }) => id >= 0),
  );
  readonly #keyed = computed(() => this.selected.bodies.value.filter(isKeyed));
  /** The ticks that have a key, in order. */
  readonly ticks = computed(() => {
    const keys = this.#keyed.value.flatMap(({ keyframes = [] }) => keyframes);
    return [...new Set(keys.map(({ t }) => this.tickAt(t)))].sort((a, b) => a - b);
  });
  readonly marks = computed((): TimeMark[] => {
    const ticks = this.ticks.value;
    const stride = Math.ceil(ticks.length / MAX_MARKS);
    const keys = ticks.filter((_, i) => i % stride === 0 || i === ticks.length - 1);
    const releases = new Set(this.#keyed.value.flatMap(({ release }) => release ?? []));
    const ofFields = this.selected.roots.value
      .filter(isField)
      .flatMap(({ field }) => field.keyframes ?? [])
      .slice(0, MAX_MARKS)
      .map(({ t }) => this.tickAt(t));
    return [
      ...[...keys, ...ofFields].map((tick) => ({ tick, kind: 'key' as const })),
      ...[...releases]
        .slice(0, MAX_MARKS)
        .map((t) => ({ tick: this.tickAt(t), kind: 'release' as const })),
    ];
  });
  readonly shownTick = computed(() => this.sandbox.report.value?.shown ?? 0);
  readonly isAtKey = computed(
    () =>
      this.ticks.value.length > 0 && this.bodies.value.some((body) => hasKeyAt(body, this.time)),
  );
  /** How many runs to a later tick are under way. They are silent. */
  #runs = 0;

  constructor(
    private readonly services: Services,
    private readonly sandbox: SandboxController,
    private readonly selected: Selected,
  ) {
    const { editor } = sandbox;
    let before = editor.settled;
    // Effects wait for the end of an edit, so its listeners still see the document before it.
    effect(() => void (before = editor.settled));
    // What was recorded no longer follows from the keys, so the take is run again, also after an undo.
    editor.onChange((change) => {
      const isOutdated = changesKeys(before, change) && (sandbox.report.peek()?.last ?? 0) > 0;
      if (isOutdated) queueMicrotask(() => this.#runAgain());
    }, 'settled');
  }

  get time(): KeyTime {
    const { timestep } = this.sandbox.settings.value;
    return { t: this.shownTick.value * timestep, timestep };
  }

  get isRunningAhead(): boolean {
    return this.#runs > 0;
  }

  tickAt(t: number): number {
    return Math.round(t / this.sandbox.settings.value.timestep);
  }

  /** The nearest key before or after the tick that is shown. */
  neighbour(way: -1 | 1): number | undefined {
    const [ticks, shown] = [this.ticks.value, this.shownTick.value];
    return way > 0 ? ticks.find((tick) => tick > shown) : ticks.findLast((tick) => tick < shown);
  }

  /** Also to a tick that has not been run yet, or is no longer held. */
  readonly goTo = (tick: number): void => {
    const { first = 0, last = 0 } = this.sandbox.report.peek() ?? {};
    // While the take is run again, the report may still be of the one before.
    if (tick >= first && tick <= last && !this.isRunningAhead) return this.sandbox.seek(tick);
    if (tick < first) this.sandbox.reset();
    void this.runTo(tick);
  };

  insert(): void {
    const { editor } = this.sandbox;
    this.sandbox.paused.value = true;
    editor.edit(
      'Insert key',
      insertKeyEdit(this.bodies.value, (body) => editor.poseOf(body.id) ?? body, this.time),
    );
  }

  delete(): void {
    this.sandbox.editor.edit('Delete key', deleteKeyEdit(this.bodies.value, this.time));
  }

  clear(): void {
    this.sandbox.editor.edit('Delete all keys', deleteKeyEdit(this.bodies.value));
  }

  retime(t: number): void {
    const { time } = this;
    const tick = this.tickAt(t);
    this.sandbox.editor.edit(
      'Move key',
      retimeKeyEdit(this.bodies.value, time, tick * time.timestep),
    );
    queueMicrotask(() => this.goTo(tick));
  }

  #runAgain(): void {
    const tick = this.shownTick.peek();
    this.sandbox.reset();
    if (tick > 0) void this.runTo(tick);
  }

  async runTo(tick: number): Promise<void> {
    const { shell, physics } = this.services;
    this.sandbox.paused.value = true;
    this.sandbox.flush();
    this.#runs++;
    try {
      await shell.during(
        'Simulating ahead',
        physics.ask('runTo', { tick }),
        this.sandbox.cancelTask,
      );
    } finally {
      this.#runs--;
    }
  }
}
