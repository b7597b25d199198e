import { toLocalJoint } from '../../../core/physics/joint-frames';
import type { Edit, JointSettings } from '../../../core/contracts/sandbox/commands';
import { InputError } from '../../../core/document/input-error';
import type { Bench } from './bench';
import { startAssemblyHere } from './body-edits';
import { settingsOf } from './document';
import type { Tie } from './moment';

/** A new spring bounces about once a second, and settles in a few. */
const SPRING = { radiansPerSecond: 6, dampingRatio: 0.08 };

export function join(bench: Bench, { a, b, joint }: Extract<Edit, { type: 'join' }>): void {
  const { type = 'ball', anchor = bench.stateOf(a).position } = joint;
  const ends = b === undefined ? [a] : [a, b];
  const masses = ends
    .map((key) => bench.world.massOf(bench.bodyOf(key)))
    .filter((mass) => mass > 0);
  if (a === b) throw new InputError('A body cannot be joined to itself.');
  if (masses.length === 0) throw new InputError('At least one of the two must not be pinned.');

  const mass = Math.min(...masses);
  const round = (value: number): number => Number(value.toPrecision(2));
  const spring = type === 'spring' && {
    stiffness: round(mass * SPRING.radiansPerSecond ** 2),
    damping: round(2 * mass * SPRING.radiansPerSecond * SPRING.dampingRatio),
  };
  const local = toLocalJoint(
    { ...spring, ...joint, type, anchor },
    bench.stateOf(a),
    b === undefined ? b : bench.stateOf(b),
  );
  startAssemblyHere(bench, ends);
  bench.setLayout({ ties: [...bench.layout.ties, { key: bench.takeKey(), a, b, local }] });
}

function tieOf(bench: Bench, key: number): Tie {
  const tie = bench.layout.ties.find((candidate) => candidate.key === key);
  if (!tie) throw new InputError('That joint is no longer there.');
  return tie;
}

/** Settings are meant as the joint stands at the scene's start. Limits of zero width are none. */
export function changeJoint(bench: Bench, key: number, change: Partial<JointSettings>): void {
  const tie = tieOf(bench, key);
  const startOf = (body: number): ReturnType<Bench['stateOf']> => bench.piece(body).def;
  const settings = { ...settingsOf(tie, startOf), ...change };
  if (settings.limits?.every((limit) => limit === 0)) settings.limits = undefined;
  const local = toLocalJoint(
    settings,
    startOf(tie.a),
    tie.b === undefined ? tie.b : startOf(tie.b),
  );
  bench.setLayout({
    ties: bench.layout.ties.map((other) => (other === tie ? { ...tie, local } : other)),
  });
}

export function unjoin(bench: Bench, key: number): void {
  const tie = tieOf(bench, key);
  bench.setLayout({ ties: bench.layout.ties.filter((other) => other !== tie) });
}
