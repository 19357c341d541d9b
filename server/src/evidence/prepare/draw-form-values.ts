import { addAppearance, operands, type Frame } from '../draw/appearance';
import { drawText, type TextStyle } from '../draw/draw-text';
import { embedFont, undrawable } from '../draw/font';
import { EvidenceError } from '../evidence-error';
import {
  FIELD_FLAGS,
  flagsOf,
  formOf,
  inherited,
  needsAppearances,
  typeOf,
  type FormNode,
} from '../pdf/fields';
import { Stream, Text, dict, type Dict, type Value } from '../pdf/objects';
import { areaOf, readRect } from '../pdf/pages';
import type { PdfFile } from '../pdf/pdf-file';
import type { Revision } from '../pdf/revision';

// `NeedAppearances` asks the reader to draw the form, and makes some readers hide our marks.
// Dropping it would blank the values, so they are drawn here first.

interface WidgetDrawing {
  widget: FormNode;
  frame: Frame;
  text: string;
  /** The state that a checked box is in. */
  state?: string;
}

const AUTO_SIZE = 12;
const COLOR_OPERATORS: Partial<Record<number, string>> = { 1: 'g', 3: 'rg', 4: 'k' };

function textOf(file: PdfFile, value: Value): string {
  const resolved = file.resolve(value);
  const text = resolved instanceof Stream ? new Text(file.decode(resolved)) : resolved;
  return file.text(text) ?? '';
}

function shownText(file: PdfFile, widget: FormNode): string {
  const value = inherited(file, widget, 'V');
  const chosen = (Array.isArray(value) ? value : [value]).map((item) => textOf(file, item));
  const options = file.array(inherited(file, widget, 'Opt')).map((option) => file.array(option));
  const text = chosen
    .map((item) => file.text(options.find(([key]) => file.text(key) === item)?.[1]) ?? item)
    .join('\n');
  return flagsOf(file, widget) & FIELD_FLAGS.password ? '*'.repeat(text.length) : text;
}

function planWidget(file: PdfFile, widget: FormNode): WidgetDrawing | null {
  const rect = readRect(file, widget.dict.get('Rect'));
  if (!rect || areaOf(rect) === 0) return null;
  const look = file.dict(widget.dict.get('MK'));
  const rotation = (((file.number(look?.get('R')) ?? 0) % 360) + 360) % 360;
  const [across, up] = [rect[2] - rect[0], rect[3] - rect[1]];
  const [width, height] = rotation % 180 === 90 ? [up, across] : [across, up];
  const frame = { width, height, rotation };

  const type = typeOf(file, widget);
  if (type === 'Tx' || type === 'Ch') return { widget, frame, text: shownText(file, widget) };
  if (type !== 'Btn' || widget.dict.has('AP')) return null;
  if (flagsOf(file, widget) & FIELD_FLAGS.pushButton) {
    return { widget, frame, text: file.text(look?.get('CA')) ?? '' };
  }
  const state = file.name(widget.dict.get('AS') ?? inherited(file, widget, 'V')) ?? 'Off';
  return { widget, frame, text: state === 'Off' ? '' : '✓', state };
}

/** What must be drawn. Refuses a value that we cannot draw and that has no drawing of its own. */
export function planFormValues(file: PdfFile, nodes: FormNode[]): WidgetDrawing[] {
  if (!needsAppearances(file)) return [];
  return nodes
    .flatMap((node) => (node.kids.length === 0 ? (planWidget(file, node) ?? []) : []))
    .filter(({ widget, text }) => {
      if (undrawable(text).length === 0) return true;
      if (widget.dict.has('AP')) return false;
      throw new EvidenceError(
        'text_unsupported',
        'El formulario del PDF tiene caracteres que no podemos dibujar. Imprímelo como PDF y sube esa copia',
      );
    });
}

function styleOf(file: PdfFile, widget: FormNode): TextStyle {
  const setting = (key: string): Value =>
    inherited(file, widget, key) ?? file.resolve(formOf(file).get(key));
  const words = (file.text(setting('DA')) ?? '').trim().split(/\s+/);
  const before = (operator: string, count: number): number[] | undefined => {
    const at = words.lastIndexOf(operator);
    const numbers = at < count ? [NaN] : words.slice(at - count, at).map(Number);
    return numbers.every(Number.isFinite) ? numbers : undefined;
  };
  const isButton = typeOf(file, widget) === 'Btn';
  const alignment = Math.min(Math.max(file.number(setting('Q')) ?? 0, 0), 2);
  return {
    size: Math.abs(before('Tf', 1)?.[0] ?? 0) || AUTO_SIZE,
    align: isButton ? 0.5 : alignment / 2,
    verticalAlign: flagsOf(file, widget) & FIELD_FLAGS.multiline ? 0 : 0.5,
    color: fillColor(before('rg', 3) ?? before('k', 4) ?? before('g', 1)) ?? '0 g',
  };
}

function fillColor(components: number[] | undefined): string | undefined {
  const operator = COLOR_OPERATORS[components?.length ?? 0];
  return components && operator && `${operands(...components)} ${operator}`;
}

function drawBox(file: PdfFile, widget: Dict, { width, height }: Frame): string {
  const look = file.dict(widget.get('MK'));
  const background = fillColor(file.numbers(look?.get('BG')));
  const border = fillColor(file.numbers(look?.get('BC')))?.toUpperCase();
  const line = file.number(file.dict(widget.get('BS'))?.get('W')) ?? 1;
  const outline = operands(line / 2, line / 2, width - line, height - line);
  return [
    background ? `${background} ${operands(0, 0, width, height)} re f\n` : '',
    border && line > 0 ? `${border} ${operands(line)} w ${outline} re S\n` : '',
  ].join('');
}

export function drawFormValues(revision: Revision, nodes: FormNode[]): void {
  const { file } = revision;
  const plan = planFormValues(file, nodes);
  const texts = plan.map(({ text }) => text).filter(Boolean);
  const font = texts.length > 0 ? embedFont(revision, texts) : undefined;

  for (const { widget, frame, text, state } of plan) {
    const written = text && drawText(text, frame.width, frame.height, styleOf(file, widget));
    const content = drawBox(file, widget.dict, frame) + written;
    const appearance = addAppearance(revision, frame, { content, font });
    if (state === undefined) revision.update(widget.ref, { AP: appearance });
    else {
      const states = dict({ [state]: appearance.get('N') });
      revision.update(widget.ref, { AP: dict({ N: states }), AS: state });
    }
  }
}
