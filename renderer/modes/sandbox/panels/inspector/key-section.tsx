import type { JSX } from 'preact';
import { MAX_KEY_TIME } from '../../../../../core/document/schema';
import { counted } from '../../../../../core/text/words';
import { ActionButtons } from '../../../../actions/action-button';
import { NumberRow } from '../../../../ui/number-row';
import type { Keying } from '../../editing/keying';
import type { BodyProperty } from './body-properties';

/** In s. The timeline holds no more. */
const MAX_SHOWN_TIME = 600;

export const RELEASE: readonly BodyProperty[] = [
  {
    control: 'switches',
    label: 'Release to physics',
    appliesTo: ({ keyframes, release }) => (keyframes ?? release) !== undefined,
    get: ({ release }) => [release !== undefined],
    set: ([on], { keyframes }) => ({ release: on ? (keyframes?.at(-1)?.t ?? 0) : undefined }),
  },
  {
    control: 'numbers',
    label: 'Release at',
    unit: 's',
    range: [0, MAX_KEY_TIME],
    appliesTo: ({ release }) => release !== undefined,
    get: ({ release = 0 }) => [release],
    set: ([release]) => ({ release }),
  },
];

/** Apart from the rest, because it changes with every tick. */
function Times({ keying }: { keying: Keying }): JSX.Element {
  const time = {
    unit: 's',
    range: [0, MAX_SHOWN_TIME] as const,
    values: [keying.time.t],
    precise: false,
  };
  return (
    <>
      <NumberRow label="Go to time" {...time} onChange={(_, t) => keying.goTo(keying.tickAt(t))} />
      {keying.isAtKey.value && (
        <NumberRow label="Time of this key" {...time} onChange={(_, t) => keying.retime(t)} />
      )}
    </>
  );
}

export function KeySection({ keying }: { keying: Keying }): JSX.Element {
  const count = keying.ticks.value.length;
  return (
    <>
      <h3>Keyframes</h3>
      <div class="aligning">
        <span data-testid="key-count">{count > 0 ? counted(count, 'key') : 'No keys'}</span>
        <ActionButtons
          ids={['previous-key', 'next-key', 'insert-key', 'delete-key', 'clear-keys']}
        />
      </div>
      <Times keying={keying} />
      {count === 0 && <p class="note">Go to a time, move the body there, and insert a key.</p>}
    </>
  );
}
