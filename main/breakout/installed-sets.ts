import { homedir } from 'node:os';
import { join } from 'node:path';

const GAMES = ['lbreakout2', 'lbreakouthd'];

/** Where LBreakout2 and LBreakoutHD keep the sets that they ship, and those that their users made. */
export function installedSetFolders(): string[] {
  const named = process.env.XDG_DATA_DIRS?.split(':').filter(Boolean) ?? [];
  const roots = named.length > 0 ? named : ['/usr/local/share', '/usr/share'];
  return [
    ...roots.flatMap((root) =>
      GAMES.flatMap((game) => [join(root, game, 'levels'), join(root, 'games', game, 'levels')]),
    ),
    join(homedir(), '.lgames', 'lbreakout2-levels'),
    join(homedir(), '.lbreakouthd', 'levels'),
  ];
}
