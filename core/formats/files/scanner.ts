import { InputError } from '../../document/input-error';
import { decodeText, narrowText } from './text';

const [LF, CR, SPACE, HASH, PLUS, COMMA, MINUS, DOT, SLASH, ZERO, BACKSLASH] = Array.from(
  '\n\r #+,-./0\\',
  (character) => character.charCodeAt(0),
);
const LOWER_CASE_BIT = 0x20;
const MAX_FLOAT = 3.4e38;
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/** Reads lines of words and numbers straight from bytes: a string for each would take far longer. */
export class Scanner {
  line = 0;
  private at = 0;
  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = narrowText(bytes);
  }

  /** Goes to the start of the next line, or at first of the first. False at the end. */
  nextLine(): boolean {
    if (this.line === 0) this.line++;
    else this.leaveLine();
    return this.at < this.bytes.length;
  }

  /** Goes to the next word, if the line has one before any comment. */
  hasWord(): boolean {
    for (; !this.endsLine(this.at);) {
      const code = this.bytes[this.at];
      if (code === BACKSLASH && this.endsLine(this.at + 1)) this.leaveLine();
      else if (code <= SPACE) this.at++;
      else return code !== HASH;
    }
    return false;
  }

  /** Takes the next word if it is `keyword`, in either case. */
  take(keyword: string): boolean {
    if (!this.hasWord()) return false;
    const { bytes, at } = this;
    for (let i = 0; i < keyword.length; i++) {
      if ((bytes[at + i] | LOWER_CASE_BIT) !== (keyword.charCodeAt(i) | LOWER_CASE_BIT))
        return false;
    }
    if (bytes[at + keyword.length] > SPACE) return false;
    this.at += keyword.length;
    return true;
  }

  takeSlash(): boolean {
    if (this.bytes[this.at] !== SLASH) return false;
    this.at++;
    return true;
  }

  restOfLine(): string {
    const start = this.at;
    while (!this.endsLine(this.at)) this.at++;
    return decodeText(this.bytes.subarray(start, this.at)).trim();
  }

  /** The number that starts here and ends at a space or a slash. Undefined if nothing does. */
  number(mayBeNaN = false): number | undefined {
    const { bytes, at: start } = this;
    let digits = 0;
    let value = 0;
    let point = -1;
    let isPlain = true;
    let at = start;
    for (; at < bytes.length; at++) {
      const code = bytes[at];
      if (code >= ZERO && code <= ZERO + 9) {
        value = 10 * value + (code - ZERO);
        digits++;
      } else if (code === HASH && mayBeNaN && bytes[at - 1] === DOT)
        isPlain = false; // 1.#QNAN
      else if (code <= SPACE || code === SLASH || code === HASH || code === BACKSLASH) break;
      // Some exporters follow the system's decimal comma.
      else if ((code === DOT || code === COMMA) && point < 0) point = digits;
      else if (at > start || (code !== MINUS && code !== PLUS)) isPlain = false;
    }
    this.at = at;
    if (at === start) return undefined;
    if (!isPlain || digits === 0 || digits >= POWERS_OF_TEN.length)
      return this.unusualNumber(start, mayBeNaN);
    return (
      (bytes[start] === MINUS ? -value : value) / POWERS_OF_TEN[point < 0 ? 0 : digits - point]
    );
  }

  /** The next word as a number. Without one, `complaint` is thrown. */
  needNumber(complaint: string, mayBeNaN = false): number {
    return (this.hasWord() ? this.number(mayBeNaN) : undefined) ?? this.fail(complaint);
  }

  fail(complaint: string): never {
    throw new InputError(`line ${this.line}: ${complaint}`);
  }

  private unusualNumber(start: number, mayBeNaN: boolean): number {
    let word = '';
    for (let at = start; at < Math.min(this.at, start + 400); at++) {
      word += this.bytes[at] === COMMA ? '.' : String.fromCharCode(this.bytes[at]);
    }
    const value = Number(word);
    if (Math.abs(value) <= MAX_FLOAT) return value;
    if (mayBeNaN) return NaN;
    return this.fail(
      `"${word.slice(0, 40)}" is ${Number.isNaN(value) ? 'not a number' : 'too large'}`,
    );
  }

  private endsLine(at: number): boolean {
    return at >= this.bytes.length || this.bytes[at] === LF || this.bytes[at] === CR;
  }

  private leaveLine(): void {
    while (!this.endsLine(this.at)) this.at++;
    this.at += this.bytes[this.at] === CR && this.bytes[this.at + 1] === LF ? 2 : 1;
    this.line++;
  }
}
