import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ActionButton, ActionButtons } from '../../actions/action-button';
import type { TimedSession } from './timed-session';

function Scrubber({ session }: { session: TimedSession }): JSX.Element {
  const { first = 0, last = 0, shown = 0 } = session.report.value ?? {};
  // While the thumb is held it leads, or it would jump back to each late report.
  const [held, setHeld] = useState<number>();
  const tick = held ?? shown;
  const seconds = (ticks: number): string => (ticks * session.timestep).toFixed(2);
  return (
    <>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`${seconds(tick)} s`}
        min={first}
        max={last}
        value={tick}
        style={{ '--share': last > first ? (tick - first) / (last - first) : 0 }}
        onPointerDown={() => (session.paused.value = true)}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          setHeld(valueAsNumber);
          session.seek(valueAsNumber);
        }}
        onPointerUp={() => setHeld(undefined)}
        onKeyUp={() => setHeld(undefined)}
        onBlur={() => setHeld(undefined)}
      />
      <span class="clock">
        <b>{seconds(tick)}</b> / {seconds(last)} s
      </span>
    </>
  );
}

interface Props {
  session: TimedSession;
  /** More buttons, for the far end. */
  children: ComponentChildren;
}

export function TimeControls({ session, children }: Props): JSX.Element {
  const paused = session.paused.value;
  return (
    <div class="time-controls toolbar card" role="toolbar" aria-label="Time" data-paused={paused}>
      <ActionButtons ids={['reset', 'step-back']} />
      <ActionButton id="pause" label={paused ? 'Resume' : 'Pause'} />
      <ActionButtons ids={['step', 'slow-motion']} />
      <Scrubber session={session} />
      <hr />
      <span class="at-end">{children}</span>
    </div>
  );
}
