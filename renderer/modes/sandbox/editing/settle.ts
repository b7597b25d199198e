import { SETTLE_LIMIT } from '../../../../core/contracts/sandbox/messages';
import type { Body } from '../../../../core/document/document';
import { isKeyed } from '../../../../core/document/keyframes';
import { listOf } from '../../../../core/document/names';
import { settleOrder } from '../../../../core/document/operations/settle';
import { messageOf } from '../../../../core/text/message-of';
import { prepareEdit } from '../collider-edits';
import type { SandboxParts } from '../parts';

/** Lets bodies fall from their start while all else holds still. Where they rest becomes their start. */
export async function settle(
  { services, sandbox }: SandboxParts,
  bodies: readonly Body[],
): Promise<void> {
  const { shell, physics } = services;
  const { editor } = sandbox;
  const keyed = bodies.filter(isKeyed).map(({ name }) => name);
  if (keyed.length > 0) shell.notify(`Placed by keyframes, and so not settled: ${listOf(keyed)}.`);
  const ids = bodies.filter((body) => !isKeyed(body)).map(({ id }) => id);
  if (ids.length === 0) return;

  sandbox.paused.value = true;
  const document = editor.settled;
  const order = settleOrder(document, ids);
  const freeing = await prepareEdit(shell, document, order.freeing);
  if (!freeing || editor.settled !== document) return;
  const assets = new Map(
    [...(freeing.assets ?? [])].filter(([file, asset]) => document.assets.get(file) !== asset),
  );
  sandbox.flush();
  const work = physics.ask('settle', { ...order, freeing: { ...freeing, assets } });
  const settled = await shell
    .during(`Settling, for at most ${SETTLE_LIMIT} s of the scene's time`, work, sandbox.cancelTask)
    .catch((error: unknown) => shell.notify(`Nothing was settled. ${messageOf(error)}`));
  if (!settled) return;
  if (editor.settled !== document)
    return shell.notify('Nothing was settled, because the scene was changed meanwhile.');
  sandbox.reset();
  editor.edit('Settle', { ...settled.edit, assets });
  for (const warning of settled.warnings) shell.notify(warning);
}
