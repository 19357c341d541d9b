/** For what appears in a dialog, which on a phone may be taller than the screen. */
export function reveal(element: HTMLElement | null): void {
  if (element?.closest('dialog[open]')) element.scrollIntoView({ block: 'nearest' });
}
