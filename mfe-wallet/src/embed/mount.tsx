import { createRoot } from 'react-dom/client';
import type { MountedWallet, WalletOptions } from '../public/mount';
import { addStyles } from './add-styles';
import { emitterOf } from './emit';
import { Widget } from './widget';

/** These would bubble out of the shadow root with pieces of a key, into the host's analytics. */
const TYPING = [
  'beforeinput',
  'input',
  'textInput',
  'keydown',
  'keypress',
  'keyup',
  'paste',
  // A phone's keyboard types whole words through these.
  'compositionstart',
  'compositionupdate',
  'compositionend',
];

function keepTypingInside(event: Event): void {
  const { target } = event;
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) {
    event.stopPropagation();
  }
}

export function mount(element: HTMLElement, options: WalletOptions = {}): MountedWallet {
  const shadow = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
  const container = document.createElement('div');
  for (const name of TYPING) container.addEventListener(name, keepTypingInside);
  shadow.replaceChildren(container);
  addStyles(shadow, container);

  const root = createRoot(container);
  const emit = emitterOf(element);
  let isMounted = true;

  function update(next: WalletOptions): void {
    if (isMounted) root.render(<Widget options={{ ...next }} emit={emit} />);
  }

  function unmount(): void {
    if (!isMounted) return;
    isMounted = false;
    root.unmount();
    shadow.replaceChildren();
  }

  update(options);
  return { update, unmount };
}
