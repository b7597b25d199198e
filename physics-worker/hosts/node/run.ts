import type { Engine } from '../../world/backend';
import type { Quat, Vec3 } from '../../../core/math/vectors';
import { bodiesIn, type LiveBody } from '../../modes/sandbox/snapshot';
import { Timeline } from '../../modes/sandbox/timeline/timeline';
import type { Emit } from '../../modes/sandbox/emit';
import type { EngineId } from '../../../core/contracts/engines/engines';
import { createFrameBuffer } from '../../../core/contracts/frame';
import type { Break } from '../../../core/contracts/sandbox/breaks';
import type { SandboxProtocol } from '../../../core/contracts/sandbox/messages';
import { PlanLog, type PlanSummary } from '../../simulation/plan-log';
import { Publisher } from '../../simulation/publisher';
import type { Engines } from '../../simulation/simulation';
import { stateHash } from '../../simulation/state-hash';
import { timed } from '../../simulation/timed';
import { type TriggerEvent, TriggerLog } from '../../modes/sandbox/trigger-log';

interface BodyReport {
  name: string;
  position: Vec3;
  rotation: Quat;
  velocity: Vec3;
  angularVelocity: Vec3;
  /** In kg; 0 for a body that is not dynamic. */
  mass: number;
}

export interface RunReport extends PlanSummary {
  steps: number;
  hash: string;
  /** The mean of whole ticks, as the window runs them: rules, plan, step, events, timeline and frame. */
  msPerStep: number;
  /** The share of that time which is not the engine's own step. */
  overhead: number;
  bodies: BodyReport[];
  /** What entered and left the scene's triggers, in order. */
  triggerEvents: TriggerEvent[];
  /** What broke, in order. The time is in s. */
  breaks: (Omit<Break, 'tick' | 'joint'> & { time: number })[];
}

export function onlyEngine({ id, engine }: { id: EngineId; engine: Engine }): Engines {
  return { current: id, get: () => engine };
}

/** The scene's own bodies in its order, then the others from oldest to newest. Pieces stand where their whole did. */
function bodiesOf({ sync }: Timeline): BodyReport[] {
  const wholeOf = ({ id, piece }: LiveBody): number => piece?.whole.id ?? id;
  return bodiesIn(sync)
    .sort((a, b) => a.age - b.age || wholeOf(a) - wholeOf(b) || b.id - a.id)
    .map(({ id, def }) => ({
      name: def.name,
      ...sync.stateOf(id),
      mass: sync.world.massOf(sync.handleOf(id)),
    }));
}

function breaksOf({ sync, timestep }: Timeline): RunReport['breaks'] {
  return sync.breaks
    .toArray()
    .map(({ tick, kind, name, point, speed, loosened, force, torque }) => ({
      ...{ time: tick * timestep, kind, name, point },
      ...(kind === 'joint' ? { force, torque } : { speed, loosened }),
    }));
}

/** Runs a scene without a window, as fast as it will go. `watch` sees the start and every tick, untimed. */
export function runScene(
  engines: Engines,
  setup: SandboxProtocol['setup'],
  steps: number,
  watch: (timeline: Timeline) => void = () => undefined,
  emit?: Emit,
): RunReport {
  let stepMs = 0;
  let tickMs = 0;
  const get = (id: EngineId): Engine =>
    timed(
      engines.get(id),
      () => performance.now(),
      (ms) => (stepMs += ms),
    );
  const timeline = new Timeline({ ...engines, get }, setup, emit);
  try {
    const publisher = new Publisher(createFrameBuffer(timeline.sync.world.def.capacity));
    const plans = new PlanLog(timeline.sync.world.plan);
    const triggers = new TriggerLog();
    watch(timeline);
    for (let step = 0; step < steps; step++) {
      const start = performance.now();
      timeline.tick();
      publisher.publish(timeline);
      plans.note(timeline.sync.world.plan);
      tickMs += performance.now() - start;
      triggers.note(timeline.sync, timeline.tickCount);
      watch(timeline);
    }
    return {
      steps,
      hash: stateHash(timeline.sync.world),
      msPerStep: steps > 0 ? tickMs / steps : 0,
      overhead: steps > 0 ? 1 - stepMs / tickMs : 0,
      ...plans.summary(),
      bodies: bodiesOf(timeline),
      triggerEvents: triggers.events,
      breaks: breaksOf(timeline),
    };
  } finally {
    timeline.dispose();
  }
}
