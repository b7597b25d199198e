import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ICON_SOURCE, ICONS, OUT, ROOT } from '../paths';
import { announce, capture } from '../shell';
import { sandboxFlags } from './electron';
import { buildIfStale } from './stamp';

export const ICON_SIZES = [16, 24, 32, 48, 64, 128, 256, 512];

export const iconFile = (size: number): string => join(ICONS, `${size}.png`);

export function ensureIcons(electron: string): void {
  const script = join(ROOT, 'build/icon/render.js');
  buildIfStale({
    name: 'icons',
    inputs: [ICON_SOURCE, script],
    outputs: ICON_SIZES.map(iconFile),
    build() {
      announce('Drawing the icon');
      mkdirSync(ICONS, { recursive: true });
      const profile = `--user-data-dir=${join(OUT, 'icon-profile')}`;
      const flags = [...sandboxFlags(), '--ozone-platform=headless', profile];
      capture([electron, script, ICON_SOURCE, ICONS, ...ICON_SIZES.map(String), ...flags], {
        timeout: 120_000,
      });
    },
  });
}
