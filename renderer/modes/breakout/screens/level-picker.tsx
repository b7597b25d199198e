import { ArrowLeft, FolderOpen, PencilRuler } from 'lucide-preact';
import { Fragment, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LevelSet } from '../../../../core/contracts/breakout/level';
import type { LevelSetSummary } from '../../../../core/contracts/ipc/breakout-records';
import type { Bridge } from '../../../../core/contracts/ipc/contract';
import { IconButton } from '../../../ui/icon-button';
import { COMMAND_KEY } from '../../../ui/keys';
import type { BreakoutController } from '../controller';
import { LevelGrid } from './level-grid';
import { Menu, MenuButton } from './menu';
import { useLoaded } from './use-loaded';

const SOURCES: Record<LevelSetSummary['source'], string> = {
  campaign: 'Tumble',
  opened: 'Opened',
  installed: 'On this computer',
};

function SetList({
  game,
  sets,
  chosen,
}: {
  game: BreakoutController;
  sets: readonly LevelSetSummary[];
  chosen: string;
}): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    ref.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }, [chosen, sets]);
  return (
    <div ref={ref} class="set-list" role="group" aria-label="Level sets">
      {Object.entries(SOURCES).map(([source, heading]) => {
        const some = sets.filter((set) => set.source === source);
        return (
          <Fragment key={source}>
            {some.length > 0 && <h3>{heading}</h3>}
            {some.map(({ id, name, playableLevels }) => (
              <button
                key={id}
                aria-pressed={id === chosen}
                onClick={() => void game.showPage({ name: 'levels', set: id })}
              >
                <span>{name}</span> <small>{playableLevels}</small>
              </button>
            ))}
          </Fragment>
        );
      })}
      {sets.length === 1 && (
        <p>
          Open or drop a .tumble-levels file, or a set of LBreakout2 or LBreakoutHD. Installed ones
          appear here by themselves.
        </p>
      )}
    </div>
  );
}

export function LevelPicker({
  game,
  bridge,
  chosen,
  onEdit,
}: {
  game: BreakoutController;
  bridge: Bridge;
  chosen: string;
  onEdit: (set: LevelSet) => void;
}): JSX.Element | null {
  const loaded = useLoaded(chosen, () =>
    Promise.all([bridge.listLevelSets(), game.loadSet(chosen)]),
  );
  if (!loaded) return null;
  const [sets, set] = loaded;
  return (
    <Menu label="Levels" class="picker card">
      <header>
        <IconButton
          icon={ArrowLeft}
          label="Back"
          shortcut="Esc"
          onClick={() => void game.showPage({ name: 'start' })}
        />
        <h2>{set?.name}</h2>
        {set && <MenuButton icon={PencilRuler} label="Edit a copy" onClick={() => onEdit(set)} />}
        <MenuButton
          icon={FolderOpen}
          label="Open a level set"
          shortcut={`${COMMAND_KEY} O`}
          onClick={() => void bridge.chooseFile('level-set')}
        />
      </header>
      <SetList game={game} sets={sets} chosen={chosen} />
      {set && <LevelGrid key={set.id} game={game} set={set} />}
    </Menu>
  );
}
