// Ways to damage a file. Those that know its format get past the checks at its door.
import { crc32, deflateSync, inflateSync } from 'node:zlib';
import { EDGES } from './chance';

export const WORDS = [
  '',
  '-',
  '/',
  '//',
  '\\',
  '\n',
  '\0',
  '#',
  '"',
  'NaN',
  '1e999',
  '__proto__',
  '../a',
  '%',
  '💥',
];

export function repeated(chance, whole, damage) {
  for (let left = chance.few(6); left > 0; left--) whole = damage(whole);
  return whole;
}

export function mangleBytes(chance, whole) {
  return repeated(chance, Buffer.from(whole), (bytes) => {
    const at = chance.below(bytes.length);
    const end = at + chance.few(64);
    const word = Buffer.alloc(4);
    const put = (part, until = at + part.length) =>
      Buffer.concat([bytes.subarray(0, at), part, bytes.subarray(until)]);
    return chance.pick([
      () => put(Buffer.of(chance.below(256))),
      () => put(Buffer.of(bytes[at] ^ (1 << chance.below(8)))),
      () => (word.writeUInt32LE(chance.pick(EDGES) >>> 0), put(word)),
      () => (word.writeUInt32BE(chance.pick(EDGES) >>> 0), put(word)),
      () => (word.writeFloatLE(chance.pick([NaN, Infinity, ...EDGES])), put(word)),
      () => put(Buffer.of(), end),
      () => put(bytes.subarray(at, end), at),
      () => bytes.subarray(0, at),
    ])();
  });
}

export function mangleText(chance, whole) {
  if (chance.oneIn(5)) return mangleBytes(chance, whole);
  const text = repeated(chance, String(whole), (rest) => {
    const pieces = rest.split(chance.pick([/(?<=\n)/, /([\s/]+)/, '']));
    const at = chance.below(pieces.length);
    pieces[at] = chance.pick([
      () => chance.pick(WORDS),
      () => String(chance.pick(EDGES)),
      () => String(chance.below(20) - 10),
      () => chance.pick(pieces),
      () => pieces[at]?.repeat(chance.few(300)),
    ])();
    return pieces.join('');
  });
  return chance.oneIn(20) ? Buffer.from(`\ufeff${text}`, 'utf16le') : Buffer.from(text);
}

export function mangleGlb(chance, whole, mangleJson) {
  const file = Buffer.from(whole);
  if (chance.oneIn(8)) return mangleBytes(chance, file);
  const jsonEnd = 20 + file.readUInt32LE(12);
  let [json, binary] = [file.subarray(20, jsonEnd), file.subarray(jsonEnd + 8)];
  if (chance.oneIn(3)) binary = Buffer.concat([mangleBytes(chance, binary)], binary.length);
  else json = mangleJson(chance, JSON.parse(String(json)));
  json = Buffer.concat([json, Buffer.alloc(-json.length & 3, ' ')]);
  const result = Buffer.concat([
    file.subarray(0, 20),
    json,
    file.subarray(jsonEnd, jsonEnd + 8),
    binary,
  ]);
  result.writeUInt32LE(result.length, 8);
  result.writeUInt32LE(json.length, 12);
  return result;
}

export function manglePng(chance, file) {
  if (chance.oneIn(5)) return mangleBytes(chance, file);
  const chunks = [];
  for (let at = 8; at < file.length; at += 12 + file.readUInt32BE(at)) {
    const body = file.subarray(at + 8, at + 8 + file.readUInt32BE(at));
    chunks.push({ type: file.subarray(at + 4, at + 8), body });
  }
  const chunk = chance.pick(chunks.slice(0, -1));
  chunk.body =
    String(chunk.type) === 'IDAT'
      ? deflateSync(mangleBytes(chance, inflateSync(chunk.body)))
      : mangleBytes(chance, chunk.body);
  if (chance.oneIn(5)) chunks.splice(chance.below(chunks.length), chance.below(2), chunk);
  const framed = chunks.map(({ type, body }) => {
    const frame = Buffer.concat([Buffer.alloc(4), type, body, Buffer.alloc(4)]);
    frame.writeUInt32BE(body.length);
    frame.writeUInt32BE(crc32(frame.subarray(4, -4)), frame.length - 4);
    return frame;
  });
  return Buffer.concat([file.subarray(0, 8), ...framed]);
}
