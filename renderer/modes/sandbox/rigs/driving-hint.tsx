import { Fragment, type JSX } from 'preact';
import { type KeyHelp, Keys } from '../../../ui/keys';
import type { Driver } from './driver';

export const DRIVING_GESTURES: readonly KeyHelp[] = [
  { keys: ['W', 'S'], does: 'Drive forward and back' },
  { keys: ['A', 'D'], does: 'Steer' },
  { keys: ['Space'], does: 'Brake' },
];
const GAMEPAD_GESTURES: readonly KeyHelp[] = [
  { keys: ['Triggers'], does: 'Drive forward and back' },
  { keys: ['Stick'], does: 'Steer' },
];

/** In place of the tool's hint, while a vehicle is driven. */
export function DrivingHint({ driver }: { driver: Driver }): JSX.Element {
  const gestures = driver.hasGamepad ? GAMEPAD_GESTURES : DRIVING_GESTURES;
  return (
    <p class="hint card" data-testid="hint">
      {gestures.map(({ keys, does }) => (
        <Fragment key={does}>
          <Keys keys={keys} /> {does.toLowerCase()}{' '}
        </Fragment>
      ))}
      <Keys keys={['Esc']} /> get out
    </p>
  );
}
