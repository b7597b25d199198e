import { validateBytes } from 'gltf-validator';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ENGINE_IDS } from '../core/contracts/engines/engines';
import { setText } from '../physics-worker/testing/level-sets';
import { expect, test } from './app';

/**
 * With no display and without Playwright's forced colours. From another folder it goes through npm, as a
 * user of a checkout does; otherwise it saves that second.
 */
function tumble(args, cwd) {
  const [program, ...first] = cwd
    ? ['npm', '--prefix', resolve('.'), 'run', '-s', 'tumble', '--']
    : [process.execPath, 'out/main/cli.js'];
  return spawnSync(program, [...first, ...args], {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, DISPLAY: '', FORCE_COLOR: undefined },
  });
}

function json(args, cwd) {
  const { status, stdout, stderr } = tumble([...args, '--json'], cwd);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const scene = (fields) => JSON.stringify({ format: 'tumble-scene', version: 1, ...fields });

for (const engine of ENGINE_IDS) {
  test(`run reports where bodies end on ${engine}`, () => {
    const report = json(['run', 'examples/ramp.tumble', '--engine', engine, '--seconds', '2']);
    expect(report).toMatchObject({
      engine,
      steps: 120,
      hash: expect.stringMatching(/^[0-9a-f]{16}$/),
    });
    expect(report.msPerStep).toBeGreaterThan(0);
    const [crate, ice, ball] = report.bodies;
    expect(crate).toMatchObject({ name: 'crate', mass: 1000, rotation: { length: 4 } });
    expect(Math.hypot(...crate.velocity)).toBeLessThan(0.02);
    // A ball rolls down with 5/7 of g·sin 20°; the ice slides with a friction of √(0.6 × 0.01).
    expect(Math.hypot(...ball.velocity)).toBeCloseTo(4.79, 0);
    expect(Math.hypot(...ice.velocity)).toBeCloseTo(5.28, 0);
  });
}

test('run uses Jolt by default, and gives one hash on any number of threads', () => {
  const run = (threads) =>
    json(['run', 'examples/rain.tumble', '--steps', '400', '--threads', threads]);
  const [one, four] = [run('1'), run('4')];
  expect([one.engine, one.threads, four.threads]).toEqual(['jolt', 1, 4]);
  expect(four.hash).toBe(one.hash);
});

test('run steps as the scene says unless told otherwise, and compare and bench as a game would', ({
  folder,
}) => {
  const path = join(folder, 'fall.tumble');
  writeFileSync(path, scene({ version: 2, substeps: 4, bodies: [{ shape: { type: 'box' } }] }));
  for (const [flags, accuracy, substeps] of [
    [[], 'auto', 4],
    [['--substeps', '2'], 'auto', 2],
    [['--accuracy', 'realtime'], 'realtime', 1],
  ]) {
    const report = json(['run', path, '--seconds', '1', ...flags]);
    expect(report).toMatchObject({ accuracy, substeps, warnings: [] });
    expect(report.bodies[0].position[1]).toBeCloseTo(-4.905 * (1 + 1 / (60 * substeps)), 2);
  }
  for (const command of [
    ['compare', path],
    ['bench', '--bodies', '5', '--runs', '1'],
  ]) {
    const report = json([...command, '--steps', '5', '--engines', 'jolt']);
    expect(report).toMatchObject({ accuracy: 'realtime', engines: [{ substeps: 1 }] });
  }
});

test('a replay of version 1 that goes another way is put down to earlier physics', () => {
  const args = ['replay', 'core/formats/replay/samples/version-1.tumble-replay', '--engine', 'ode'];
  expect(json(args)).toMatchObject({ matches: false, earlierPhysics: true });
  expect(tumble(args).stdout).toContain('recorded with earlier physics');
});

test("run finds a file from the user's folder, and prints names as text", ({ folder }) => {
  const bodies = [{ name: 'red\u001b[31m', shape: { type: 'sphere' }, position: [0, 9, 0] }];
  writeFileSync(join(folder, 'a scene.tumble'), scene({ terrain: { type: 'plane' }, bodies }));
  const { stdout, status } = tumble(['run', 'a scene.tumble'], folder);
  expect(status).toBe(0);
  expect(stdout).toMatch(/red\uFFFD\[31m +0.000 +0.[45]\d\d/);
});

test('bad input gets one line that names the cause, and exit 2', ({ folder }) => {
  writeFileSync(
    join(folder, 'bad.tumble'),
    scene({ bodies: [{ shape: { type: 'box' }, density: -1 }] }),
  );
  writeFileSync(
    join(folder, 'lost.tumble'),
    scene({ terrain: { type: 'mesh', file: 'gone.obj' } }),
  );
  writeFileSync(
    join(folder, 'moon.tumble'),
    scene({ bodies: [{ shape: { type: 'sphere', radius: 1e4 } }] }),
  );
  for (const [args, message] of [
    [['run', 'moon.tumble'], 'at most 10¹⁵ kg'],
    [
      ['run', 'bad.tumble', '--json'],
      'bad.tumble: bodies[0].density: must be at least 0.001, not -1',
    ],
    [['run', 'lost.tumble'], 'lost.tumble: terrain.file: gone.obj: there is no such file'],
    [['run', '.'], '.: it is a folder'],
    [['run', 'bad.tumble', '--steps', 'ten'], 'must be a whole number'],
    [['run', 'bad.tumble', '--steps', '1', '--seconds', '1'], 'cannot be used with'],
    [['run', 'bad.tumble', '--engine', 'physx'], 'jolt, ammo'],
    [['run', 'bad.tumble', '--accuracy', 'high'], 'auto, realtime, fine'],
    [['run', 'bad.tumble', '--substeps', '0'], 'from 1 to 256'],
    [['bench', '--engines', 'jolt,physx'], '"physx" is not one of'],
    [['dance'], 'unknown command'],
  ]) {
    const { status, stdout, stderr } = tumble(args, folder);
    expect({ status, stdout, lines: stderr.trim().split('\n') }).toEqual({
      status: 2,
      stdout: '',
      lines: [expect.stringContaining(message)],
    });
  }
});

test('bench reports each engine', () => {
  const { engines } = json(['bench', '--bodies', '100', '--runs', '2', '--steps', '300']);
  expect(engines.map(({ engine, lost }) => [engine, lost])).toEqual(
    ENGINE_IDS.map((id) => [id, 0]),
  );
  for (const { msPerStep, runs, spread, hash } of engines) {
    expect(msPerStep).toBeCloseTo((runs[0] + runs[1]) / 2);
    expect(spread).toBeCloseTo(Math.abs(runs[0] - runs[1]) / msPerStep);
    expect(hash).toHaveLength(16);
  }
});

test('compare reports each engine, or those that are named', () => {
  const { steps, engines } = json(['compare', 'examples/thin-wall.tumble', '--steps', '200']);
  expect([steps, engines.map(({ engine }) => engine)]).toEqual([200, ENGINE_IDS]);
  expect(engines[0]).toMatchObject({ lost: 2, distance: 0, timeToSleep: null });
  for (const { msPerStep, msPerStep99 } of engines) expect(msPerStep99).toBeGreaterThan(msPerStep);
  const { stdout } = tumble([
    'compare',
    'examples/ramp.tumble',
    '--engines',
    'ode,ammo',
    '--seconds',
    '1',
  ]);
  expect(stdout).toMatch(/^60 steps, 1.00 s, realtime +ode +ammo\n(.*\n){3}Bodies lost +0 +0\n/);
});

test('lesson samples every tick, with the chosen integrator, settings and keys', () => {
  const { samples } = json([
    'lesson',
    'spring',
    '--integrator',
    'euler',
    '--seconds',
    '1',
    '--set',
    'timestep=0.5',
  ]);
  expect(samples).toEqual([
    { t: 0, position: [2, 0, 0], velocity: [0, 0, 0] },
    { t: 0.5, position: [2, 0, 0], velocity: [-20, 0, 0] },
    { t: 1, position: [-8, 0, 0], velocity: [-40, 0, 0] },
  ]);
  expect(tumble(['lesson', 'push', '--press', 'f@0.1']).stdout).toContain('by 16.67 m/s');
  const { status, stderr } = tumble(['lesson', 'glide', '--set', 'sped=2']);
  expect([status, stderr]).toEqual([2, 'tumble: glide has no setting "sped"; it has speed\n']);
});

test('lesson runs a lesson file, keeps to its locks, and writes the data', ({ folder }) => {
  const [file, out] = [
    'core/formats/lesson/samples/version-1.tumble-lesson',
    join(folder, 'a.csv'),
  ];
  const { settings, prediction } = json([
    'lesson',
    file,
    '--set',
    'angle=1',
    '--seconds',
    '3',
    '--out',
    out,
  ]);
  expect(settings).toMatchObject({ length: 2, angle: 1 });
  expect(prediction.answer).toBeCloseTo(2 * Math.PI * Math.sqrt(2 / 9.81), 3);
  expect(readFileSync(out, 'utf8').trim().split('\r\n')).toHaveLength(182);
  const { status, stderr } = tumble(['lesson', file, '--set', 'length=1']);
  expect([status, stderr]).toEqual([2, 'tumble: length is locked in this lesson file\n']);
});

test('levels lists sets, and of a damaged one the levels before the fault', ({ folder }) => {
  const text = setText({ name: 'First', author: 'Zoë', bricks: ['dE*'] }, {});
  writeFileSync(join(folder, 'Whole'), text);
  writeFileSync(join(folder, 'Cut'), text.slice(0, -100));
  const first = { name: 'First', author: 'Zoë', bricks: 3, breakable: 2 };
  expect(json(['levels', 'Whole'], folder)).toMatchObject({
    sets: [{ name: 'Whole', levels: [first, { bricks: 1 }] }],
  });

  const { status, stdout, stderr } = tumble(['levels', 'Cut', '--json'], folder);
  expect([status, JSON.parse(stdout).sets[0].levels]).toEqual([2, [first]]);
  expect(stderr).toMatch(/^tumble: Cut: line \d+: the file ends/);
});

test('autoplay wins Classic, plays a level of a set, and gives up in time', ({ folder }) => {
  expect(json(['autoplay', '--engine', 'ammo', '--seed', '5'])).toMatchObject({
    level: 'Classic',
    outcome: 'won',
    bricksLeft: 0,
    escapes: 0,
  });
  expect(json(['autoplay', '--seconds', '1'])).toMatchObject({
    outcome: 'timeout',
    seconds: 1,
    bricksLeft: 28,
    score: 0,
  });
  writeFileSync(join(folder, 'Set'), setText({ bricks: ['E'] }, { bricks: ['..bb..'] }));
  expect(json(['autoplay', '--levels', 'Set', '--level', '2'], folder).outcome).toBe('won');
  for (const [level, message] of [
    ['1', 'no brick to break'],
    ['3', 'the last is 2'],
  ]) {
    expect(tumble(['autoplay', '--levels', 'Set', '--level', level], folder)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  }
});

test('run --out writes GLB and CSV, and replay checks a recording', async ({ folder }) => {
  const [glb, csv] = ['glb', 'csv'].map((end) => join(folder, `ramp.${end}`));
  const [{ bodies }] = [glb, csv].map((out) =>
    json(['run', 'examples/ramp.tumble', '--steps', '30', '--out', out]),
  );
  expect((await validateBytes(new Uint8Array(readFileSync(glb)))).issues.numErrors).toBe(0);
  const rows = readFileSync(csv, 'utf8').trim().split('\n');
  expect(rows).toHaveLength(1 + 31 * 3);
  expect(rows.at(-1).split(',').slice(3, 6).map(Math.fround)).toEqual(bodies[2].position);
  expect(tumble(['run', 'examples/ramp.tumble', '--out', join(folder, 'no', 'a.csv')]).status).toBe(
    2,
  );

  const sample = 'core/formats/replay/samples/version-1.tumble-replay';
  const { steps, hash } = JSON.parse(readFileSync(sample, 'utf8'));
  expect(json(['replay', sample])).toMatchObject({ steps, hash, matches: true });
  expect(json(['replay', sample, '--engine', 'ammo'])).toMatchObject({
    steps,
    matches: false,
    differsAt: expect.any(Number),
  });
});
