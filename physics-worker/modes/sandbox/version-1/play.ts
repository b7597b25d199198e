// Replays of version 1 hold the commands of an editor that worked on the live world. This folder
// repeats them to the bit, and nothing else uses it.
import type { Version1Command } from '../../../../core/contracts/sandbox/version-1-commands';
import { applyChange } from '../../../../core/document/change';
import { type Item, itemOf } from '../../../../core/document/document';
import { bodiesIn, type Snapshot } from '../snapshot';
import type { Take } from '../take';
import type { WorldSync } from '../world-sync';
import { change, duplicate, idOf, place, startHere } from './body-edits';
import { configure } from './configure';
import { changeJoint, join, jointAtStart, unjoin } from './joint-edits';

type Edit = Exclude<
  Version1Command,
  { type: 'drag' | 'release' | 'undo' | 'redo' | 'shoot' | 'explode' | 'push' | 'grab' }
>;

function edit(sync: WorldSync, command: Edit): void {
  switch (command.type) {
    case 'place':
      return place(sync, command);
    case 'duplicate':
      return duplicate(sync, idOf(sync, command.key));
    case 'remove':
      return sync.remove(idOf(sync, command.key));
    case 'change':
      return change(sync, command.key, command.change);
    case 'join':
      return join(sync, command);
    case 'change-joint':
      return changeJoint(sync, command.key, command.change);
    case 'unjoin':
      return unjoin(sync, command.key);
    case 'configure':
      return configure(sync, command);
    case 'keep':
      for (const { id, role } of bodiesIn(sync)) if (role === 'scene') startHere(sync, id);
  }
}

/** Gives the document what an edit did to where bodies and joints start. */
function updateDocument(sync: WorldSync): void {
  const { document } = sync;
  const items: Item[] = [
    ...bodiesIn(sync).flatMap(({ role, def }) => (role === 'scene' ? [def] : [])),
    ...[...sync.joints.all.values()].map((joint) => jointAtStart(sync, joint)),
  ];
  const kept = new Set(items.map(({ id }) => id));
  const remove = [...document.entities.keys(), ...document.joints.keys()].filter(
    (id) => !kept.has(id),
  );
  const put = items.filter((item) => item !== itemOf(document, item.id));
  sync.setDocument(applyChange(document, { put, remove }));
}

/** A box of the rain that joined the scene has another id in the snapshots from before that. */
function renumberFor(sync: WorldSync, to: Snapshot): void {
  sync.joints.remove([...sync.joints.all.keys()]);
  for (const { id } of bodiesIn(to)) if (sync.has(~id)) sync.renumber(~id, id);
}

function carryOut(
  take: Take,
  command: Exclude<Version1Command, { type: 'drag' | 'release' | 'undo' | 'redo' }>,
): void {
  const { sync } = take;
  if (command.type === 'shoot' || command.type === 'explode') return take.poke(command);
  if (command.type === 'push' || command.type === 'grab')
    return take.poke({ ...command, id: idOf(sync, command.key) });
  edit(sync, command);
  updateDocument(sync);
  take.afterChange();
}

export function playVersion1(take: Take, command: Version1Command): void {
  const { sync } = take;
  if (command.type === 'drag' || command.type === 'release') return take.apply(command);
  if (command.type === 'undo' || command.type === 'redo')
    return void take.travel(command.type, (to) => renumberFor(sync, to));

  const before = sync.snapshot();
  if (take.attempt(() => carryOut(take, command)))
    return take.addUndoStep(before, 'gesture' in command ? command.gesture : undefined);
  renumberFor(sync, before);
  take.restore(before);
}
