import { Name, PdfError, Text } from './objects';

const SPACE = 1;
const DELIMITER = 2;
const CLASSES = new Uint8Array(256);
for (const byte of Buffer.from('\0\t\n\f\r ')) CLASSES[byte] = SPACE;
for (const byte of Buffer.from('()<>[]{}/%')) CLASSES[byte] = DELIMITER;

export const CR = 0x0d;
export const LF = 0x0a;
const MAX_WORD_LENGTH = 4096;
/** Some readers cut a longer number short. */
export const MAX_NUMBER_LENGTH = 127;
const ESCAPES: Partial<Record<string, string>> = {
  n: '\n',
  r: '\r',
  t: '\t',
  b: '\b',
  f: '\f',
  '\n': '',
  '\r': '',
  '\r\n': '',
};

export function isSpace(byte: number | undefined): boolean {
  return byte !== undefined && CLASSES[byte] === SPACE;
}

/** Reads the tokens of a PDF. */
export class Scanner {
  /** Set on syntax that readers are known to take in different ways. */
  isAmbiguous = false;

  constructor(
    readonly bytes: Buffer,
    public position = 0,
    /** Reads on past a word such as `NaN`. Only for repairing an upload, never for verifying. */
    readonly isLenient = false,
  ) {}

  /** Skips white space and comments, and gives the next byte without taking it. */
  peek(): number | undefined {
    const { bytes } = this;
    let isComment = false;
    for (; this.position < bytes.length; this.position++) {
      const byte = bytes[this.position];
      if (byte === 0x25) isComment = true;
      else if (byte === CR || byte === LF) isComment = false;
      else if (!isComment && !isSpace(byte)) return byte;
    }
    return undefined;
  }

  /** Takes `text` if it comes next. */
  take(text: string): boolean {
    this.peek();
    for (let index = 0; index < text.length; index++) {
      if (this.bytes[this.position + index] !== text.charCodeAt(index)) return false;
    }
    this.position += text.length;
    return true;
  }

  /** Takes a keyword. Readers split one that runs into the next token in different ways. */
  keyword(text: string): boolean {
    if (!this.take(text)) return false;
    if (CLASSES[this.bytes[this.position] ?? 0] === 0) this.isAmbiguous = true;
    return true;
  }

  expect(text: string): void {
    if (!this.take(text)) this.fail(`Expected ${text}`);
  }

  /** Takes a run of digits if one comes next. */
  digits(): number | null {
    this.peek();
    const start = this.position;
    let value = 0;
    for (; ; this.position++) {
      const digit = (this.bytes[this.position] ?? 0) - 0x30;
      if (digit < 0 || digit > 9) return this.position > start ? value : null;
      if (this.position - start === MAX_NUMBER_LENGTH) this.isAmbiguous = true;
      value = value * 10 + digit;
    }
  }

  integer(): number {
    return this.digits() ?? this.fail('Expected an integer');
  }

  /** Takes everything up to the next space or delimiter. */
  word(): string {
    let word = '';
    for (; ; this.position++) {
      const byte = this.bytes[this.position];
      if (byte === undefined || CLASSES[byte] !== 0) return word;

      if (word.length === MAX_WORD_LENGTH) this.fail('A token is too long');
      word += String.fromCharCode(byte);
    }
  }

  name(): Name {
    this.expect('/');
    const word = this.word();
    if (!word.includes('#')) return new Name(word);
    if (/#(00|(?![0-9a-f]{2}))/i.test(word)) this.isAmbiguous = true;
    return new Name(
      word.replace(/#([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16))),
    );
  }

  hexString(): Text {
    const end = this.bytes.indexOf('>', this.position);
    if (end < 0) this.fail('A hex string never ends');
    const written = this.bytes.toString('latin1', this.position + 1, end);
    if (/[^0-9a-f\t\n\r ]/i.test(written)) this.isAmbiguous = true;
    const hex = written.replace(/[^0-9a-f]/gi, '');
    this.position = end + 1;
    return new Text(Buffer.from(hex.length % 2 === 0 ? hex : `${hex}0`, 'hex'));
  }

  literalString(): Text {
    const start = ++this.position;
    for (let depth = 1; depth > 0; this.position++) {
      const byte = this.bytes[this.position];
      if (byte === undefined) this.fail('A string never ends');
      if (byte === 0x5c) this.position++;
      else if (byte === 0x28) depth++;
      else if (byte === 0x29) depth--;
    }
    const text = this.bytes
      .toString('latin1', start, this.position - 1)
      .replace(/\\([0-7]{1,3}|\r\n|[^])/g, (_, escaped: string) =>
        /[0-7]/.test(escaped)
          ? String.fromCharCode(parseInt(escaped, 8) & 0xff)
          : (ESCAPES[escaped] ?? escaped),
      );
    return new Text(Buffer.from(text, 'latin1'));
  }

  fail(problem: string): never {
    throw new PdfError(`${problem} at byte ${this.position}`);
  }
}
