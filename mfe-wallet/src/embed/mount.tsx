import { createRoot } from 'react-dom/client';
import type { MountedWallet, WalletOptions } from '../public/mount';
import { emitterOf } from './emit';
import { Widget } from './widget';

/** These would bubble out of the shadow root with pieces of a key, into the host's analytics. */
const TYPING = ['beforeinput', 'input', 'keydown', 'keypress', 'keyup', 'paste'];

function keepTypingInside(event: Event): void {
  const { target } = event;
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) {
    event.stopPropagation();
  }
}

export function mount(element: HTMLElement, options: WalletOptions = {}): MountedWallet {
  const shadow = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
  const container = Object.assign(document.createElement('div'), { hidden: true });
  for (const name of TYPING) container.addEventListener(name, keepTypingInside);

  // A linked file needs no 'unsafe-inline'. Should it fail, the widget still works unstyled.
  const styles = document.createElement('link');
  styles.rel = 'stylesheet';
  styles.href = new URL('../ui/widget.css', import.meta.url).href;
  styles.onload = styles.onerror = () => (container.hidden = false);
  shadow.replaceChildren(styles, container);

  const root = createRoot(container);
  const emit = emitterOf(element);
  let isMounted = true;

  function update(next: WalletOptions): void {
    if (isMounted) root.render(<Widget options={{ ...next }} emit={emit} />);
  }

  function unmount(): void {
    isMounted = false;
    root.unmount();
    styles.remove();
    container.remove();
  }

  update(options);
  return { update, unmount };
}
