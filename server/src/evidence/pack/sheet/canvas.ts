import type { PageSize } from '@rubrica/shared/contracts';
import { operands } from '../../draw/appearance';
import type { Fonts } from './fonts';
import type { Span } from './styles';

/** In points, from the top left of the page. */
export interface Area {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** Where a line's baseline lies below its middle, as a part of the font's size. */
const BASELINE_DROP = 0.35;

function fillWith(color: string): string {
  const channels = [...Buffer.from(color.slice(1), 'hex')].map((channel) => channel / 255);
  return `${operands(...channels)} rg`;
}

/** The operators of one page. */
export class Canvas {
  private readonly operators: string[] = [];

  constructor(
    private readonly size: PageSize,
    private readonly fonts: Fonts,
  ) {}

  /** One line of showable text, with its top at `y`. An `align` of 1 makes `x` its right end. */
  text([text, { face, size, leading, color }]: Span, x: number, y: number, align = 0): void {
    const left = align === 0 ? x : x - align * size * this.fonts.measure(text, face);
    const baseline = this.size.height - y - leading / 2 - size * BASELINE_DROP;
    const shown = `${operands(left, baseline)} Td ${this.fonts.encode(text, face)} Tj`;
    this.operators.push(`BT ${fillWith(color)} /${face} ${size} Tf ${shown} ET`);
  }

  /** As one path, so that no seam shows between areas that touch. `state` names an ExtGState. */
  fill(areas: Area[], color: string, state?: string): void {
    const path = areas.map(({ x, y, w, h }) => `${operands(x, this.size.height - y - h, w, h)} re`);
    this.operators.push(
      `q ${state ? `/${state} gs ` : ''}${fillWith(color)} ${path.join(' ')} f Q`,
    );
  }

  image(name: string, { x, y, w, h }: Area): void {
    this.operators.push(`q ${operands(w, 0, 0, h, x, this.size.height - y - h)} cm /${name} Do Q`);
  }

  form(name: string): void {
    this.operators.push(`q /${name} Do Q`);
  }

  toString(): string {
    return this.operators.join('\n');
  }
}
