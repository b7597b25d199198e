import { signal } from '@preact/signals';
import type { Picked } from '../../../../core/contracts/sandbox/messages';
import { bodyOf, type Joint } from '../../../../core/document/document';
import { InputError } from '../../../../core/document/input-error';
import { carry, motionBetween } from '../../../../core/document/move';
import { type Feature, joinEdit, snapAnchor } from '../../../../core/document/operations/joints';
import { type RopeEnd, ropeEdit } from '../../../../core/document/operations/rigs/rope';
import { ROPE_TYPES, type RopeSettings } from '../../../../core/document/rig-schema';
import type { SandboxController } from '../controller';
import type { Selected } from '../editing/selected';
import { makeRig } from '../rigs/make-rig';

export const isRopeType = (type: string): type is RopeSettings['type'] =>
  ROPE_TYPES.some((one) => one === type);

/** Two clicks make a joint. The first snaps to a centre, a face or an axis, unless Alt is held. */
export class JoinTool {
  readonly type = signal<Joint['type'] | RopeSettings['type']>('ball');
  readonly first = signal<Picked & { snaps: boolean }>();
  /** Where the joint is going to be. */
  readonly aim = signal<Pick<Required<Feature>, 'point' | 'axis'>>();

  constructor(
    private readonly sandbox: SandboxController,
    private readonly selected: Selected,
    private readonly notify: (text: string) => void,
  ) {}

  cancel(): void {
    this.first.value = this.aim.value = undefined;
  }

  hover(picked: Picked | undefined, snaps: boolean): void {
    if (this.first.value) return;
    const { editor } = this.sandbox;
    const body = picked?.id === undefined ? undefined : editor.bodyOf(picked.id);
    if (!picked || !body) this.aim.value = undefined;
    else if (!snaps || isRopeType(this.type.value))
      this.aim.value = { point: picked.point, axis: picked.normal };
    else
      this.aim.value = snapAnchor(this.selected.asShown([body])[0], picked, editor.settled.assets);
  }

  click(picked: Picked | undefined, snaps: boolean): void {
    if (picked?.piece !== undefined) return this.notify('A piece cannot be joined. Reset first.');
    const first = this.first.value;
    if (first) return this.#join(first, picked);
    this.hover(picked, snaps);
    // Only a rope can start on the ground.
    const canStart = picked && (picked.id !== undefined || isRopeType(this.type.value));
    this.first.value = canStart ? { ...picked, snaps } : undefined;
    this.sandbox.editor.selection.set(picked?.id === undefined ? [] : [picked.id]);
  }

  #join(first: Picked & { snaps: boolean }, second: Picked | undefined): void {
    const { editor } = this.sandbox;
    this.cancel();
    const [a, b] = [first, second].map((click) => click && this.#adopted(click));
    if (!a) return;
    const type = this.type.value;
    if (isRopeType(type)) return b && this.#tie(type, [a, b]);
    const bodies = [a, b].flatMap((click) => editor.bodyOf(click?.id ?? NaN) ?? []);
    try {
      const options = { snaps: first.snaps, shown: this.selected.shownDocument(bodies) };
      const edit = joinEdit(editor.settled, type, [a, b], options);
      editor.edit('Join', edit, { select: bodies.slice(0, 1).map(({ id }) => id) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notify(error.message);
    }
  }

  /** Exactly where the clicks were. */
  #tie(type: RopeSettings['type'], clicks: readonly [Picked, Picked]): void {
    makeRig(this.sandbox, this.notify, `Tie a ${type}`, (document) => {
      const [from, to] = clicks.map(({ id = NaN, point }): RopeEnd => {
        const body = bodyOf(document, id);
        return {
          body,
          point: carry(body && motionBetween(this.selected.asShown([body])[0], body), point),
        };
      });
      return ropeEdit(document, type, [from, to]);
    });
  }

  /** A box of the rain, or a shot, has to become part of the scene first. */
  #adopted(click: Picked): Picked {
    if (click.id === undefined || click.id >= 0) return click;
    const added = this.sandbox.editor.edit('Keep', { update: [{ id: click.id }] });
    return { ...click, id: added?.at(0) };
  }
}
