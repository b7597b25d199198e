import type { Poke } from '../../../core/contracts/sandbox/commands';
import type { SandboxProtocol, WatchedBody } from '../../../core/contracts/sandbox/messages';
import { applyChange, type Change, compose, isEmpty } from '../../../core/document/change';
import {
  type Body,
  bodyOf,
  type Id,
  itemOf,
  type SceneDocument,
  withDescendants,
} from '../../../core/document/document';
import { applyEdit, type Edit } from '../../../core/document/edit';
import { moveEdit } from '../../../core/document/move';
import { hasColliders } from '../../../core/document/operations/colliders';
import { toDocument } from '../../../core/document/scene-data';
import { EMPTY_SCENE } from '../../../core/document/scenes';
import { assetsInUse } from '../../../core/document/used-assets';
import { isOriginal } from '../../../core/document/volumes';
import type { Pose } from '../../../core/math/vectors';
import type { Shell } from '../../app/shell';
import { type DocumentKind, type EditOptions, Editor } from '../../editor/editor';
import { prepareEdit } from './collider-edits';

/** What the editor needs of the take that is shown. */
export interface TakeLink {
  send(command: SandboxProtocol['command']): void;
  /** While the worker is busy, changes that are `dragged` wait and go as one. */
  sendChange(change: Change, options: { dragged: boolean; replaces?: Id[] }): void;
  startHere(nextId: Id): Promise<Edit>;
  reset(): void;
  isAtStart(): boolean;
  poseOf(id: Id): Pose | undefined;
  watched(): WatchedBody | undefined;
}

/** Rain and shots have ids below 0, and are in no document. */
const isOfTake = (id: Id): boolean => id < 0;

const SCENES: DocumentKind<SceneDocument, Edit, Change, Id> = {
  ...{ applyEdit, applyChange, compose, isEmpty },
  has: (document, id) => isOfTake(id) || itemOf(document, id) !== undefined,
};

const POKE_LABELS: Record<Poke['type'], string> = {
  shoot: 'Shoot',
  explode: 'Explode',
  push: 'Push',
  grab: 'Grab',
  move: 'Move',
  discard: 'Delete',
};

/** Edits the Sandbox's document at once and tells the worker. Pokes share its undo history. */
export class SceneEditor extends Editor<SceneDocument, Edit, Change, Id> {
  #sending: Parameters<TakeLink['sendChange']>[1] = { dragged: false };
  /** Counts documents, so that an edit that waited for a collider never meets another. */
  #opened = 0;

  constructor(
    private readonly take: TakeLink,
    private readonly shell: Shell,
  ) {
    super(SCENES, toDocument(EMPTY_SCENE), (text) => shell.notify(text));
    this.onChange((change) => take.sendChange(change, this.#sending));
  }

  /** A box of the rain or a shot that is updated joins the document, and one that is removed goes. */
  override edit(label: string, edit: Edit, options?: EditOptions<Id>): readonly Id[] | undefined {
    if (!hasColliders(this.settled, edit)) return void this.#editWhenReady(label, edit, options);
    const ids = edit.remove?.filter(isOfTake) ?? [];
    if (ids.length > 0) {
      this.disturb({ type: 'discard', ids });
      this.selection.remove(ids);
    }
    const updates = edit.update ?? [];
    const adopted = updates.flatMap(({ id, ...fields }) => {
      const def = isOfTake(id) ? this.bodyOf(id) : undefined;
      return def
        ? { id, draft: { ...def, ...this.poseOf(id), name: undefined, ...fields, id: undefined } }
        : [];
    });
    const whole = {
      ...edit,
      add: [...(edit.add ?? []), ...adopted.map(({ draft }) => draft)],
      update: updates.filter(({ id }) => !isOfTake(id)),
    };
    const replaces = adopted.length > 0 ? adopted.map(({ id }) => id) : undefined;
    return this.#sendingAs({ dragged: options?.merge !== undefined, replaces }, () =>
      super.edit(label, whole, options),
    );
  }

  override open(document: SceneDocument): void {
    this.#opened++;
    super.open(document);
  }

  override preview(edit: Edit): boolean {
    return this.#sendingAs({ dragged: true }, () => super.preview(edit));
  }

  /** Whether `move` changes where bodies start. Otherwise it belongs to the take. */
  movesStart(ids: Iterable<Id>): boolean {
    const document = this.settled;
    if (this.take.isAtStart()) return ![...ids].some(isOfTake);
    // Fields and emitters are no part of a take, so they can be moved while it runs.
    return withDescendants(document, ids).every(
      (id) => document.entities.get(id)?.kind === 'group' || isOriginal(document, id),
    );
  }

  move(poses: ReadonlyMap<Id, Pose>, merge?: string): void {
    if (this.movesStart(poses.keys()))
      return void this.edit('Move', moveEdit(this.settled, poses), { merge });
    const list = [...poses].map(([id, { position, rotation }]) => ({ id, position, rotation }));
    this.disturb({ type: 'move', poses: list, gesture: merge });
  }

  /** Disturbs the take, as a step to undo. */
  disturb(poke: Poke): void {
    this.take.send(poke);
    this.history.push({
      label: POKE_LABELS[poke.type],
      merge:
        poke.type === 'move' && poke.gesture !== undefined ? `take ${poke.gesture}` : undefined,
      undo: () => this.take.send({ type: 'undo' }),
      redo: () => this.take.send({ type: 'redo' }),
    });
  }

  /** Makes the tick that is shown the start, with its rain and shots. */
  readonly startFromHere = async (): Promise<void> => {
    const document = this.settled;
    const edit = await this.take.startHere(document.nextId);
    // An edit that came in between would be written over.
    if (this.settled !== document) return this.startFromHere();
    if (this.edit('Start from here', edit, { select: [] })) this.take.reset();
  };

  /** The take is over, and with it its pokes, rain and shots. */
  forgetTake(): void {
    this.history.keep((step) => step.edit !== undefined);
    this.selection.keep((id) => !isOfTake(id));
  }

  /**
   * Lets go of the assets that neither undo nor redo can bring back, and gives their names. A take
   * with pokes may still need them, and so may a preview, so then all stay.
   */
  dropUnusedAssets(): string[] {
    const [document, { steps }] = [this.settled, this.history];
    if (this.document.value !== document || steps.some(({ edit }) => !edit)) return [];
    const changes = steps.flatMap(({ edit }) => (edit ? [edit.change, edit.inverse] : []));
    const assets = assetsInUse(document, changes);
    const dropped = [...document.assets.keys()].filter((name) => !assets.has(name));
    if (dropped.length > 0) this.replace({ ...document, assets });
    return dropped;
  }

  /** A replay has made an edit. */
  override follow(change: Change): void {
    super.follow(change);
  }

  /** Of the rain and the shots, it knows only the one that was selected last. */
  bodyOf(id: Id): Body | undefined {
    if (!isOfTake(id)) return bodyOf(this.document.value, id);
    const def = this.take.watched()?.def;
    return def?.id === id ? def : undefined;
  }

  /** As it is shown. At the start that is the document's, which is exact and never behind. */
  poseOf(id: Id): Pose | undefined {
    const entity = this.document.value.entities.get(id);
    const start = entity && { position: entity.position, rotation: entity.rotation };
    return (this.take.isAtStart() ? start : undefined) ?? this.take.poseOf(id) ?? start;
  }

  async #editWhenReady(label: string, edit: Edit, options?: EditOptions<Id>): Promise<void> {
    const opened = this.#opened;
    const ready = await prepareEdit(this.shell, this.settled, edit);
    if (ready && opened === this.#opened) this.edit(label, ready, options);
  }

  #sendingAs<T>(options: Parameters<TakeLink['sendChange']>[1], work: () => T): T {
    this.#sending = options;
    try {
      return work();
    } finally {
      this.#sending = { dragged: false };
    }
  }
}
