import type { Area, Canvas } from './canvas';
import type { Fonts } from './fonts';
import { COLORS, type Span } from './styles';
import { wrap } from './wrap';

export interface Cell {
  /** Cells with no width share what the others leave. */
  width?: number;
  spans: Span[];
}

export interface RowOptions {
  padding?: number;
  fill?: string;
  /** The colour of a bar down its left edge. */
  bar?: string;
  hasRule?: boolean;
  /** It goes to the next page unless this much room is left below it. */
  keep?: number;
  /** Its text starts at the margin, like a paragraph's. */
  isFlush?: boolean;
}

const INSET = 7;
const RULE = 0.5;

function heightOf(lines: Span[]): number {
  return lines.reduce((total, [, { leading }]) => total + leading, 0);
}

/** Removes, and gives, the first lines that fit in this height. */
function take(lines: Span[], height: number): Span[] {
  let used = 0;
  const count = lines.findIndex(([, { leading }]) => (used += leading) > height);
  return lines.splice(0, count < 0 ? lines.length : count);
}

/** Lays rows down the pages. */
export class Flow {
  readonly pages: Canvas[] = [];
  page: Canvas;
  y: number;
  /** Draws what each further page starts with, such as a table's heading. */
  onNewPage: (() => void) | null = null;

  constructor(
    readonly area: Area,
    readonly fonts: Fonts,
    readonly accent: string,
    private readonly startPage: () => Canvas,
  ) {
    this.page = startPage();
    this.pages.push(this.page);
    this.y = area.y;
  }

  skip(height: number): void {
    if (this.y > this.area.y) this.y += height;
  }

  /** A row stays on one page unless it is taller than half of one. */
  row(cells: Cell[], options: RowOptions = {}): void {
    const { padding = 3, keep = 0 } = options;
    const inset = options.isFlush ? 0 : INSET;
    const widths = this.widthsOf(cells);
    const columns = cells.map(({ spans }, index) =>
      spans.flatMap((span) => wrap(span, (widths[index] ?? 0) - 2 * inset, this.fonts)),
    );
    const height = Math.max(...columns.map(heightOf)) + 2 * padding;
    const needed = height > this.area.h / 2 ? this.area.h / 8 : height + keep;
    if (needed > this.room) this.turnPage();

    for (;;) {
      const parts = columns.map((lines) => take(lines, this.room - 2 * padding));
      this.draw(parts, widths, inset, { ...options, padding });
      if (columns.every((lines) => lines.length === 0)) return;
      this.turnPage();
    }
  }

  /** Takes a band of the page for the caller to draw in, and gives its top. */
  reserve(height: number): number {
    if (height > this.room) this.turnPage();
    this.y += height;
    return this.y - height;
  }

  private get room(): number {
    return this.area.y + this.area.h - this.y;
  }

  private turnPage(): void {
    this.page = this.startPage();
    this.pages.push(this.page);
    this.y = this.area.y;
    const { onNewPage } = this;
    this.onNewPage = null;
    onNewPage?.();
    this.onNewPage = onNewPage;
  }

  private widthsOf(cells: Cell[]): number[] {
    const spare = cells.reduce((left, { width = 0 }) => left - width, this.area.w);
    const flexible = cells.filter(({ width }) => width === undefined).length;
    return cells.map(({ width }) => width ?? spare / flexible);
  }

  private draw(columns: Span[][], widths: number[], inset: number, options: RowOptions): void {
    const { padding = 0, fill, bar, hasRule } = options;
    const { page, y } = this;
    const { x, w } = this.area;
    const h = Math.max(...columns.map(heightOf)) + 2 * padding;
    if (fill) page.fill([{ x, y, w, h }], fill);
    if (bar) page.fill([{ x, y, w: 2.5, h }], bar);
    if (hasRule) page.fill([{ x, y: y + h - RULE, w, h: RULE }], COLORS.rule);

    let left = x + inset;
    columns.forEach((lines, index) => {
      let top = y + padding;
      for (const line of lines) {
        page.text(line, left, top);
        top += line[1].leading;
      }
      left += widths[index] ?? 0;
    });
    this.y += h;
  }
}
