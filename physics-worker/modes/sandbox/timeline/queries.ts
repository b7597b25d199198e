import type { SandboxQueries } from '../../../../core/contracts/sandbox/messages';
import { startMotionExport } from '../motion';
import { startHereEdit } from '../start-here';
import { pickLive, pickByBounds } from './pick';
import type { Timeline } from './timeline';

/** An export pauses for messages after about this many body states. */
const STATES_A_SLICE = 50_000;

type Answers = {
  [Q in keyof SandboxQueries]: (
    ask: SandboxQueries[Q]['ask'],
  ) => SandboxQueries[Q]['answer'] | Promise<SandboxQueries[Q]['answer']>;
};

/** What the page may ask of a timeline. `breathe` lets the host deal with waiting messages. */
export function answersOf(timeline: Timeline, breathe: () => Promise<void>): Answers {
  const { colliders } = timeline;
  return {
    pick({ origin, direction }) {
      const { sync, past } = timeline;
      return past ? pickByBounds(sync, past, origin, direction) : pickLive(sync, origin, direction);
    },
    startHere: ({ nextId }) =>
      startHereEdit(timeline.past ?? timeline.now(), timeline.sync.document, nextId),
    replay: () => timeline.replay(),

    async export({ format, ...range }) {
      const { history } = timeline;
      const from = Math.max(range.from, history.first);
      const to = Math.max(from, Math.min(range.to, history.last));
      const motion = startMotionExport(
        format,
        colliders,
        timeline.timestep,
        history.at(to).document.settings.terrain,
        to - from + 1,
      );
      const isCancelled = (): boolean => timeline.isExportCancelled || history.last < to;
      timeline.isExportCancelled = false;
      history.isHeld = true;
      try {
        for (let tick = from, states = 0; tick <= to; tick++) {
          const snapshot = history.at(tick);
          motion.add(tick, snapshot);
          states += snapshot.bodies.length;
          if (states < STATES_A_SLICE) continue;
          states = 0;
          timeline.emit({ type: 'export-progress', share: (tick - from) / (to - from + 1) });
          await breathe();
          if (isCancelled()) return undefined;
        }
        return await motion.finish();
      } finally {
        history.isHeld = false;
      }
    },
  };
}
