import { assertDrawable } from './font';

/** Refuses, when it is typed, text that could not be written into a PDF later. */
export function checkText({ text }: { text: string }): Promise<void> {
  return Promise.resolve(text).then(assertDrawable);
}
