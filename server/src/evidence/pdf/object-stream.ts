import { PdfError, type Value } from './objects';
import { parseObjectValue } from './parse';
import { Scanner } from './scanner';
import { TooComplexError } from './filters';
import { MAX_ENTRIES } from './xref';

/** The objects packed into one stream, each parsed when first asked for. */
export class ObjectStream {
  readonly numbers: number[] = [];
  private readonly offsets: number[] = [];
  private readonly parsed = new Map<number, Value>();
  /** Covers the objects parsed so far. */
  isAmbiguous = false;

  constructor(
    private readonly data: Buffer,
    count: number,
    first: number,
    private readonly isLenient = false,
  ) {
    if (count > MAX_ENTRIES) throw new TooComplexError('Too many packed objects');
    const scanner = new Scanner(data);
    for (let index = 0; index < count; index++) {
      this.numbers.push(scanner.integer());
      this.offsets.push(first + scanner.integer());
    }
    this.isAmbiguous = scanner.position > first;
  }

  valueAt(index: number, number: number): Value {
    if (this.numbers[index] !== number) throw new PdfError(`Object ${number} is misplaced`);
    let value = this.parsed.get(index);
    if (value === undefined) {
      const scanner = new Scanner(this.data, this.offsets[index], this.isLenient);
      value = parseObjectValue(scanner);
      // Some readers go by the offsets and others read straight on, so both must agree.
      const next = new Scanner(this.data, this.offsets[index + 1] ?? this.data.length);
      scanner.peek();
      next.peek();
      this.isAmbiguous ||= scanner.isAmbiguous || scanner.position !== next.position;
      this.parsed.set(index, value);
    }
    return value;
  }
}
