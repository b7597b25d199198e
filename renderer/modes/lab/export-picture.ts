import { exportFile } from '../../app/export-file';
import type { Shell } from '../../app/shell';

/** In CSS pixels, round the panels. */
const MARGIN = 8;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** The lesson as it stands: its view with axes and labels, its text and its plots. */
export async function exportLessonPicture(shell: Shell, name: string | undefined): Promise<void> {
  const lab = document.querySelector<HTMLElement>('.lab');
  if (!lab) return;
  const { x, y, width, height } = lab.getBoundingClientRect();
  const area = {
    x: x - MARGIN,
    y: y - MARGIN,
    width: width + 2 * MARGIN,
    height: height + 2 * MARGIN,
  };
  lab.toggleAttribute('data-capturing', true);
  // The first frame is drawn without notices, and by the second it is on the screen.
  await nextFrame().then(nextFrame);
  const picture = await shell.bridge
    .capturePage(area)
    .finally(() => lab.toggleAttribute('data-capturing', false));
  await exportFile(shell, { extension: 'png', name }, () => Promise.resolve([picture]));
}
