import {
  ArrowDown,
  ArrowLeft,
  ArrowUp,
  BookOpen,
  CopyPlus,
  FileOutput,
  FilePlus,
  FolderOpen,
  ListChecks,
  Play,
  Plus,
  Trash2,
} from 'lucide-preact';
import { emptyLevel } from '../../../../../core/formats/levels/read-level-file';
import type { Action } from '../../../../actions/action';
import type { Services } from '../../../../app/services';
import { STANDARD } from '../../../../editor/standard-actions';
import type { LevelEditor } from '../level-editor';
import { newSet } from '../set-editor';

export const PLAY_KEY = 'F5';
export const CHECK_KEY = 'F6';

/** The set as a file, and trying it out. */
export function fileActions({ shell }: Services, parts: LevelEditor): Action[] {
  const { file, game, checker } = parts;
  return [
    {
      id: 'level-play',
      label: 'Play this level',
      icon: Play,
      keys: [PLAY_KEY],
      run: () => parts.play(),
    },
    {
      id: 'level-check',
      label: 'Check this level',
      icon: ListChecks,
      keys: [CHECK_KEY],
      isEnabled: () => !checker.isBusy.value,
      run: () => parts.check(),
    },
    {
      id: 'level-new-set',
      label: 'New level set',
      icon: FilePlus,
      run: () => file.start(newSet()),
    },
    {
      id: 'level-example',
      label: 'Open the campaign as an example',
      icon: BookOpen,
      run: () => file.start(game.campaign),
    },
    {
      id: 'level-open',
      label: 'Open a level set',
      icon: FolderOpen,
      run: () => shell.bridge.chooseFile('level-set'),
    },
    { ...STANDARD.save, run: () => file.save() },
    { ...STANDARD.saveAs, run: () => file.save(true) },
    {
      id: 'level-export',
      label: 'Export for LBreakout',
      icon: FileOutput,
      menu: 'file/save',
      menuLabel: 'Export for L&Breakout…',
      run: () => parts.exportLBreakout(),
    },
    {
      id: 'level-leave',
      label: 'Leave the editor',
      icon: ArrowLeft,
      run: () => game.showPage({ name: 'start' }),
    },
  ];
}

export function levelListActions({ editor }: LevelEditor): Action[] {
  const current = (): number => editor.settled.current;
  const hasEarlier = (): boolean => current() > 0;
  const hasLater = (): boolean => current() < editor.settled.levels.length - 1;
  function addLevel(): void {
    // A set's levels tend to share these.
    const { author, world, hasField, height, ballSpeed, ballRadius, cell, gap } =
      editor.settledLevel;
    const shared = { author, world, hasField, height, ballSpeed, ballRadius, cell, gap };
    editor.addLevel('Add level', { ...emptyLevel(), ...shared });
  }
  return [
    { id: 'level-add', label: 'Add a level', icon: Plus, keys: ['N'], run: addLevel },
    {
      id: 'level-duplicate',
      label: 'Duplicate the level',
      icon: CopyPlus,
      keys: ['Shift+N'],
      run: () => editor.addLevel('Duplicate level', editor.settledLevel),
    },
    {
      id: 'level-delete',
      label: 'Delete the level',
      icon: Trash2,
      run: () => editor.removeLevel(),
    },
    {
      id: 'level-previous',
      label: 'Previous level',
      keys: ['PageUp'],
      repeats: true,
      isEnabled: hasEarlier,
      run: () => editor.showLevel(current() - 1),
    },
    {
      id: 'level-next',
      label: 'Next level',
      keys: ['PageDown'],
      repeats: true,
      isEnabled: hasLater,
      run: () => editor.showLevel(current() + 1),
    },
    {
      id: 'level-earlier',
      label: 'Move the level up',
      icon: ArrowUp,
      keys: ['Shift+PageUp'],
      repeats: true,
      isEnabled: hasEarlier,
      run: () => editor.moveLevel(current() - 1),
    },
    {
      id: 'level-later',
      label: 'Move the level down',
      icon: ArrowDown,
      keys: ['Shift+PageDown'],
      repeats: true,
      isEnabled: hasLater,
      run: () => editor.moveLevel(current() + 1),
    },
  ];
}
