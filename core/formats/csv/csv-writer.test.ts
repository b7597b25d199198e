import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addGround, box, onDefaultEngine } from '../../../physics-worker/testing/worlds';
import { CsvWriter } from './csv-writer';
import { MAX_FLOAT_CHARS, writeFloat } from './float-text';
import { body, exportFrames, feed, framesOf, stateRow, TIMESTEP } from '../motion/testing/frames';

const HEADER =
  'tick,t_s,body,x_m,y_m,z_m,qx,qy,qz,qw,vx_m_s,vy_m_s,vz_m_s,wx_rad_s,wy_rad_s,wz_rad_s\r\n';
const AT_REST = ',0,0,0,0,0,0,1,0,0,0,0,0,0\r\n';

const csv = async (frames, setting) =>
  new TextDecoder('utf-8', { ignoreBOM: true }).decode(await exportFrames('csv', frames, setting));

function floatText(value) {
  const out = new Uint8Array(MAX_FLOAT_CHARS);
  return new TextDecoder().decode(out.subarray(0, writeFloat(out, 0, Math.fround(value))));
}

onDefaultEngine(({ createWorld }) => {
  test('every state of a simulation reads back to the bit', async () => {
    const world = createWorld();
    addGround(world);
    const id = world.addBody({ shape: box(), position: [0, 3, 0], angularVelocity: [9, 2, 5] });
    const frames = framesOf(200, () => {
      world.step();
      return [[body(0), world.stateOf(id)]];
    });
    const rows = (await csv(frames)).split('\r\n').slice(1, -1);
    expect(rows).toHaveLength(200);
    rows.forEach((row, tick) => {
      const [, seconds, , ...numbers] = row.split(',').map(Number);
      expect(seconds).toBeNear(tick * TIMESTEP, 1e-10);
      expect(numbers.map(Math.fround)).toBeNear(stateRow(frames[tick][0][1]).map(Math.fround), 0);
    });
  });
});

test('a mark and a header come first, and rows follow slots and names', async () => {
  const frames = [
    [undefined, [body(0), {}]],
    [],
    [
      [body(0, { name: 'new' }), {}],
      [body(1), {}],
    ],
  ];
  expect(await csv(frames, { firstTick: 3, timestep: 0.1 })).toBe(
    `\ufeff${HEADER}3,0.3,body0${AT_REST}5,0.5,new${AT_REST}5,0.5,body1${AT_REST}`,
  );
});

test.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['\t=1', `"'\t=1"`],
  ['\r=1', `"'\r=1"`],
  ['a;=1', '"a;=1"'],
  ['a,b', '"a,b"'],
  ['a\nb', '"a\nb"'],
  ['="a"', `"'=""a"""`],
  ['Würfel-箱🎲', 'Würfel-箱🎲'],
])('the name %j stays text', async (name, field) => {
  expect(await csv([[[body(0, { name }), {}]]])).toBe(`\ufeff${HEADER}0,0,${field}${AT_REST}`);
});

test('nothing is lost between chunks', async () => {
  const name = 'é'.repeat(700_001);
  const text = await csv(
    framesOf(3, () => [[body(0, { name }), {}]]),
    { timestep: 1 },
  );
  const rows = framesOf(3, (tick) => `${tick},${tick},${name}${AT_REST}`);
  expect(text === `\ufeff${HEADER}${rows.join('')}`).toBe(true);
});

test('too much is refused', () => {
  const frames = framesOf(100, () => [[body(0), {}]]);
  expect(() => feed(new CsvWriter({ timestep: 1 }, 1000), frames)).toThrow(
    'Choose a shorter range',
  );
  const firstOf = (ticks) => feed(new CsvWriter({ timestep: 1, ticks }, 1000), frames.slice(0, 1));
  expect(() => firstOf(100)).toThrow('Choose a shorter range');
  expect(() => firstOf(20)).not.toThrow();
});

test.each([
  '0.1',
  '-9.81',
  '1200',
  '0.33333334',
  '1e-7',
  '-1.5e20',
  '3.4028235e38',
  'NaN',
  '-Infinity',
])('%s is written as such', (text) => expect(floatText(Number(text))).toBe(text));

test('any normal float reads back, and would not with a digit less', () => {
  const bits = fc.noBias(fc.integer({ min: 0x00800000, max: 0x7f7fffff }));
  fc.assert(
    fc.property(bits, fc.constantFrom(1, -1), (pattern, sign) => {
      const value = sign * new Float32Array(Uint32Array.of(pattern).buffer)[0];
      const text = floatText(value);
      expect(Math.fround(Number(text))).toBe(value);
      const digits = text.replace(/e.*|[-.]/g, '').replace(/^0+|0+$/g, '').length;
      if (digits > 1) expect(Math.fround(Number(value.toPrecision(digits - 1)))).not.toBe(value);
    }),
    { numRuns: 20_000 },
  );
});
