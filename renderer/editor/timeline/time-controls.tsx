import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ActionButton, ActionButtons } from '../../actions/action-button';
import type { TimedSession } from './timed-session';

export interface TimeMark {
  tick: number;
  kind: 'key' | 'release' | 'break' | 'camera';
}

interface ScrubberProps {
  session: TimedSession;
  /** The bar reaches as far as these, even if the session has not got there yet. */
  marks?: readonly TimeMark[];
  onSeek?: (tick: number) => void;
}

function Scrubber({ session, marks = [], onSeek = session.seek }: ScrubberProps): JSX.Element {
  const { first = 0, last: reached = 0, shown = 0 } = session.report.value ?? {};
  const last = Math.max(reached, ...marks.map((mark) => mark.tick));
  const shareOf = (at: number): number => (last > first ? (at - first) / (last - first) : 0);
  // While the thumb is held it leads, or it would jump back to each late report.
  const [held, setHeld] = useState<number>();
  const tick = held ?? shown;
  const seconds = (ticks: number): string => (ticks * session.timestep).toFixed(2);
  return (
    <>
      <span class="scrubber">
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={`${seconds(tick)} s`}
          min={first}
          max={last}
          value={tick}
          style={{ '--share': shareOf(tick) }}
          onPointerDown={() => (session.paused.value = true)}
          onInput={({ currentTarget: { valueAsNumber } }) => {
            setHeld(valueAsNumber);
            onSeek(valueAsNumber);
          }}
          onPointerUp={() => setHeld(undefined)}
          onKeyUp={() => setHeld(undefined)}
          onBlur={() => setHeld(undefined)}
        />
        {marks
          .filter((mark) => mark.tick >= first)
          .map(({ tick: at, kind }) => (
            <i
              key={`${kind} ${at}`}
              data-mark={kind}
              data-shown={at === tick}
              style={{ '--share': shareOf(at) }}
            />
          ))}
      </span>
      <span class="clock">
        <b>{seconds(tick)}</b> / {seconds(last)} s
      </span>
    </>
  );
}

interface Props extends ScrubberProps {
  /** More buttons, for the far end. */
  children: ComponentChildren;
}

export function TimeControls({ children, ...scrubber }: Props): JSX.Element {
  const paused = scrubber.session.paused.value;
  return (
    <div class="time-controls toolbar card" role="toolbar" aria-label="Time" data-paused={paused}>
      <ActionButtons ids={['reset', 'step-back']} />
      <ActionButton id="pause" label={paused ? 'Resume' : 'Pause'} />
      <ActionButtons ids={['step', 'slow-motion']} />
      <Scrubber {...scrubber} />
      <hr />
      <span class="at-end">{children}</span>
    </div>
  );
}
