import type { JSX } from 'preact';
import { Dialog } from '../../../ui/dialog';
import { NumberRow } from '../../../ui/number-row';
import type { SimulateAhead } from '../editing/simulate-ahead';

/** In s. */
const RANGE = [0.1, 3600] as const;

export function SimulateAheadDialog({ ahead }: { ahead: SimulateAhead }): JSX.Element | null {
  if (!ahead.isAsking.value) return null;
  const close = (): void => void (ahead.isAsking.value = false);
  return (
    <Dialog title="Simulate ahead" onClose={close}>
      <div class="settings fields">
        <NumberRow
          label="For"
          unit="s"
          decimals={1}
          range={RANGE}
          values={[ahead.seconds.value]}
          onChange={(_, seconds) => (ahead.seconds.value = seconds)}
        />
        <p class="note">It runs as fast as it can without drawing, and then plays at true speed.</p>
        <div class="dialog-buttons">
          <button onClick={close}>Cancel</button>
          <button class="main" onClick={() => void ahead.run()}>
            Simulate
          </button>
        </div>
      </div>
    </Dialog>
  );
}
