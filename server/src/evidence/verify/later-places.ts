import * as form from '../pdf/fields';
import type { FormNode } from '../pdf/fields';
import { Stream } from '../pdf/objects';
import { areaOf, overlapOf, readRect, type Page, type Rect } from '../pdf/pages';
import type { PdfFile } from '../pdf/pdf-file';
import type { Snapshot } from './snapshot';

export interface Place {
  /** Counted from 1. */
  page: number;
  rect: Rect;
}

export interface FieldPlace extends Place {
  field: FormNode;
}

const MAX_PAGE_SHARE = 1 / 2;

/** Every widget with an area whose field `signed` did not have. */
export function laterPlaces(signed: Snapshot, latest: Snapshot): FieldPlace[] {
  return [...latest.nodes.values()]
    .filter((node) => node.kids.length === 0 && !signed.nodes.has(node.ref.number))
    .flatMap((widget) => {
      const rect = readRect(latest.file, widget.dict.get('Rect'));
      if (!rect || areaOf(rect) === 0) return [];
      return latest.pagesOf(widget).map((page) => ({ page, rect, field: form.fieldOf(widget) }));
    });
}

/** A field with no value can still draw something. Our own unused places draw nothing. */
export function showsSomething(file: PdfFile, field: FormNode): boolean {
  const isBlank = (widget: FormNode): boolean => {
    const drawing = file.resolve(file.dict(widget.dict.get('AP'))?.get('N'));
    if (drawing === null) return !widget.dict.has('MK');
    return drawing instanceof Stream && drawing.data.length === 0;
  };
  return !form.isEmpty(file, field) || !form.widgetsOf(field).every(isBlank);
}

/** The pages on which the areas of these places add up to more than half. */
export function coveredPages(places: Place[], pages: Page[]): number[] {
  const shares = new Map<number, number>();
  for (const { page, rect } of places) {
    const view = pages[page - 1]?.view;
    if (!view) continue;
    shares.set(page, (shares.get(page) ?? 0) + areaOf(overlapOf(rect, view)) / areaOf(view));
  }
  return [...shares]
    .filter(([, share]) => share > MAX_PAGE_SHARE)
    .map(([page]) => page)
    .sort((a, b) => a - b);
}
