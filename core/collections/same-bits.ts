export const wordsOf = ({ buffer, byteOffset, length }: Float32Array): Int32Array =>
  new Int32Array(buffer, byteOffset, length);

// V8 optimises a long loop while it runs, and starts over if the function does anything else.
function sameWords(a: Int32Array, b: Int32Array): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

export function sameBits(a: Float32Array, b: Float32Array): boolean {
  return a.length === b.length && sameWords(wordsOf(a), wordsOf(b));
}
