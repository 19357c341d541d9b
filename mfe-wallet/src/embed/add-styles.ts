import css from '../ui/widget.css?source';

/** Neither way needs 'unsafe-inline'. */
export function addStyles(shadow: ShadowRoot, container: HTMLElement): void {
  if (shadow.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    shadow.adoptedStyleSheets = [sheet];
    return;
  }
  // Safari before 16.4 and Firefox before 101. Should the file fail, the widget works unstyled.
  const link = document.createElement('link');
  link.rel = 'stylesheet';
  link.href = new URL('../ui/widget.css', import.meta.url).href;
  container.hidden = true;
  link.onload = link.onerror = () => (container.hidden = false);
  shadow.prepend(link);
}
