import { type SandboxQueries, SETTLE_LIMIT } from '../../../../core/contracts/sandbox/messages';
import type { SceneDocument } from '../../../../core/document/document';
import { applyEdit } from '../../../../core/document/edit';
import { presented } from '../../../../core/document/presentation';
import { writePoses } from '../../../../core/formats/gltf/rewrite/write-poses';
import { startMotionExport } from '../motion';
import { Settling } from '../settle';
import { startHereEdit } from '../start-here';
import { pickLive, pickByBounds } from './pick';
import type { Timeline } from './timeline';

/** An export pauses for messages after about this many body states. */
const STATES_A_SLICE = 50_000;
/** And a simulation after this many ticks. */
const TICKS_A_SLICE = 5;

type Answers = {
  [Q in keyof SandboxQueries]: (
    ask: SandboxQueries[Q]['ask'],
  ) => SandboxQueries[Q]['answer'] | Promise<SandboxQueries[Q]['answer']>;
};

/** What the page may ask of a timeline. `breathe` lets the host deal with waiting messages. */
export function answersOf(timeline: Timeline, breathe: () => Promise<void>): Answers {
  const { colliders } = timeline;
  const warn = (reason: string): void => timeline.emit({ type: 'refused', reason });
  const documentNow = (): SceneDocument => ({
    ...timeline.sync.document,
    settings: presented(timeline.sync.document.settings, timeline.presentation),
    assets: colliders.assets,
  });
  let shownPercent: number | undefined;
  /** Shows progress and lets messages in. False once the task is cancelled. */
  async function goesOn(share: number): Promise<boolean> {
    // Without a GPU, drawing the page again costs more than many ticks.
    const percent = Math.floor(100 * share);
    if (percent !== shownPercent) timeline.emit({ type: 'task-progress', share });
    shownPercent = percent;
    await breathe();
    return !timeline.isTaskCancelled;
  }

  /** False if it was cancelled, or the take has been replaced. */
  async function recall(tick: number, shareAt: (steps: number) => number): Promise<boolean> {
    const { history } = timeline;
    for (let steps = 1; !timeline.recall(tick); steps++) {
      if (steps % TICKS_A_SLICE !== 0) continue;
      if (!(await goesOn(shareAt(steps))) || timeline.history !== history) return false;
    }
    return true;
  }

  return {
    pick({ origin, direction }) {
      const { sync, past } = timeline;
      return past ? pickByBounds(sync, past, origin, direction) : pickLive(sync, origin, direction);
    },
    startHere: ({ nextId }) =>
      startHereEdit(
        timeline.past ?? timeline.now(),
        timeline.sync.document,
        nextId,
        timeline.tickCount * timeline.timestep,
      ),
    replay: () => timeline.replay(),
    impacts: ({ after, upTo }) => timeline.impactsBetween(after, upTo),

    poses() {
      const { chunks, warnings } = writePoses(documentNow());
      warnings.forEach(warn);
      return chunks;
    },

    async physics() {
      const { writePhysics } = await import('../../../../core/formats/gltf/physics/write-physics');
      const { chunks, warnings } = await writePhysics(documentNow());
      warnings.forEach(warn);
      return chunks;
    },

    async settle({ units, freeing }) {
      colliders.addAssets(freeing.assets ?? new Map());
      const { document } = applyEdit(documentNow(), { update: freeing.update });
      const settling = new Settling(timeline.engine, document, units, colliders, SETTLE_LIMIT);
      timeline.isTaskCancelled = false;
      try {
        for (let ticks = 1; settling.advance(); ticks++)
          if (ticks % TICKS_A_SLICE === 0 && !(await goesOn(settling.share))) return undefined;
        return settling.result();
      } finally {
        settling.dispose();
      }
    },

    async runTo({ tick }) {
      timeline.isTaskCancelled = false;
      timeline.send({ type: 'seek', tick });
      timeline.applyCommands();
      const { tickCount: from, seekCount } = timeline;
      while (timeline.tickCount < tick) {
        timeline.tickUnreported();
        const reached = timeline.tickCount;
        if (reached % TICKS_A_SLICE !== 0) continue;
        if (!(await goesOn((reached - from) / (tick - from)))) break;
        // Whatever else moves the take in time has taken over, even if only to where it is.
        if (timeline.tickCount !== reached || timeline.seekCount !== seekCount) break;
      }
      return undefined;
    },

    async recall({ tick }) {
      timeline.isTaskCancelled = false;
      await recall(tick, (steps) => steps / tick);
      return undefined;
    },

    async export({ format, fps, camera, ...range }) {
      const { history } = timeline;
      const from = Math.max(range.from, 0);
      const to = Math.max(from, Math.min(range.to, history.last));
      const options = { ticks: to - from + 1, fps, camera, warn };
      const { document } = history.at(Math.max(to, history.first));
      const motion = startMotionExport(format, colliders, document, options);
      timeline.isTaskCancelled = false;
      history.isHeld = true;
      try {
        for (let tick = from, states = 0; tick <= to; tick++) {
          if (tick < history.first && !(await recall(tick, () => 0))) return undefined;
          const snapshot = timeline.snapshotAt(tick);
          motion.add(tick, snapshot);
          states += snapshot.bodies.length;
          if (states < STATES_A_SLICE) continue;
          states = 0;
          if (!(await goesOn((tick - from) / options.ticks)) || timeline.history.last < to)
            return undefined;
        }
        return await motion.finish();
      } finally {
        history.isHeld = false;
        timeline.forgetRecalled();
      }
    },
  };
}
