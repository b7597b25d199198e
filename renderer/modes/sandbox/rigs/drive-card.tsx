import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { IconButton } from '../../../ui/icon-button';
import { type KeyHelp, Keys } from '../../../ui/keys';
import type { SandboxParts } from '../parts';
import './rigs.css';

export const DRIVING_GESTURES: readonly KeyHelp[] = [
  { keys: ['W', 'S'], does: 'Forward and back' },
  { keys: ['A', 'D'], does: 'Steer' },
  { keys: ['Space'], does: 'Brake' },
];
const GAMEPAD_GESTURES: readonly KeyHelp[] = [
  { keys: ['Triggers'], does: 'Forward and back' },
  { keys: ['Stick'], does: 'Steer' },
];

/** Says how to drive, while a vehicle is driven. */
export function DriveCard({ driver, services }: SandboxParts): JSX.Element | null {
  if (driver.driven.value === undefined) return null;
  const gestures = services.gamepads.connected.value ? GAMEPAD_GESTURES : DRIVING_GESTURES;
  return (
    <div class="drive-card card" role="group" aria-label="Driving">
      {gestures.map(({ keys, does }) => (
        <span key={does}>
          <Keys keys={keys} /> {does}
        </span>
      ))}
      <IconButton icon={X} label="Stop driving" shortcut="Esc" onClick={driver.stop} />
    </div>
  );
}
