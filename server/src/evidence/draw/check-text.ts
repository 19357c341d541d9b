import type { Box } from '@rubrica/shared/contracts';
import { isLegible } from './draw-text';
import { assertDrawable, undrawable } from './font';

/** Refuses, when it is typed, text that could not be written into a PDF later. */
export function checkText({ text }: { text: string }): Promise<void> {
  return Promise.resolve(text).then(assertDrawable);
}

/** The letters of the text that `checkText` would refuse. */
export function findUndrawable({ text }: { text: string }): string[] {
  return undrawable(text);
}

/** Those of the values that would shrink too far to be read. */
export function findIllegible({ values }: { values: { box: Box; text: string }[] }): number[] {
  return values.flatMap(({ box, text }, at) => (isLegible(text, box.w, box.h) ? [] : at));
}
