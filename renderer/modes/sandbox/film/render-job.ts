import { effect } from '@preact/signals';
import type { RenderJob, RenderReport } from '../../../../core/contracts/ipc/film';
import { messageOf } from '../../../../core/text/message-of';
import type { SandboxParts } from '../parts';

/** Makes the film that `tumble render` has started the app for. */
export async function serveRenderJob(parts: SandboxParts, job: RenderJob): Promise<void> {
  const { services, sandbox, files, film } = parts;
  const { shell, physics } = services;
  const { scene, assets, engine, order } = job;
  const report = (message: RenderReport): void => void shell.bridge.reportRender(message);

  sandbox.paused.value = true;
  physics.setEngine(engine);
  files.start({ scene, assets });
  const told = new Set<string>();
  effect(() => {
    for (const text of [...shell.notices.value, ...(sandbox.plan.value?.warnings ?? [])]) {
      if (!told.has(text)) report({ type: 'warning', text });
      told.add(text);
    }
  });
  try {
    const onFrame = (done: number): void =>
      report({ type: 'progress', share: done / order.frames });
    // Main has reported any file that it could not write.
    if (await film.studio.make(order, { onFrame })) report({ type: 'done' });
  } catch (error) {
    report({ type: 'failure', text: messageOf(error) });
  }
}
