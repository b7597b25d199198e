import {
  ChevronLeft,
  ChevronRight,
  DiamondMinus,
  DiamondPlus,
  Eraser,
  FastForward,
  Feather,
} from 'lucide-preact';
import type { Action } from '../../../actions/action';
import { settle } from '../editing/settle';
import type { SandboxParts } from '../parts';

export function animationActions(parts: SandboxParts): Action[] {
  const { keying, services } = parts;
  const hasBodies = (): boolean => keying.bodies.value.length > 0;
  const toKey = (way: -1 | 1): Pick<Action, 'isEnabled' | 'run'> => ({
    isEnabled: () => keying.neighbour(way) !== undefined,
    run: () => keying.goTo(keying.neighbour(way) ?? 0),
  });
  return [
    {
      id: 'settle',
      label: 'Settle: let it fall into place',
      icon: Feather,
      keys: ['Shift+End'],
      menu: 'object/arrange',
      menuLabel: '&Settle',
      isEnabled: () => hasBodies() && services.shell.task.value === undefined,
      run: () => {
        const movable = new Set(keying.bodies.value);
        return settle(
          parts,
          parts.selected.bodies.value.filter((body) => movable.has(body)),
        );
      },
    },
    {
      id: 'simulate-ahead',
      label: 'Simulate ahead',
      icon: FastForward,
      keys: ['Shift+T'],
      menu: 'object/keys',
      menuLabel: 'Simulate &Ahead…',
      isEnabled: () => services.shell.task.value === undefined,
      run: () => (parts.ahead.isAsking.value = true),
    },
    {
      id: 'insert-key',
      label: 'Insert a key',
      icon: DiamondPlus,
      keys: ['Shift+K'],
      menu: 'object/keys',
      menuLabel: 'Insert &Key',
      isEnabled: hasBodies,
      run: () => keying.insert(),
    },
    {
      id: 'delete-key',
      label: 'Delete this key',
      icon: DiamondMinus,
      keys: ['Alt+K'],
      menu: 'object/keys',
      menuLabel: 'Delete Key',
      isEnabled: () => keying.isAtKey.value,
      run: () => keying.delete(),
    },
    {
      id: 'clear-keys',
      label: 'Delete all keys',
      icon: Eraser,
      menu: 'object/keys',
      menuLabel: 'Delete All Keys',
      isEnabled: () => keying.ticks.value.length > 0,
      run: () => keying.clear(),
    },
    {
      id: 'previous-key',
      label: 'Go to the previous key',
      icon: ChevronLeft,
      keys: ['Shift+B'],
      ...toKey(-1),
    },
    {
      id: 'next-key',
      label: 'Go to the next key',
      icon: ChevronRight,
      keys: ['Shift+N'],
      ...toKey(1),
    },
  ];
}
