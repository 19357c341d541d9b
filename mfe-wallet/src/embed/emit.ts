import type { WalletEvents } from '../public/mount';

export type Emit = <Name extends keyof WalletEvents>(
  name: Name,
  detail: WalletEvents[Name],
) => void;

export function emitterOf(element: HTMLElement): Emit {
  return (name, detail) => {
    element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  };
}
