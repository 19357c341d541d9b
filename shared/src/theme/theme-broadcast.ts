import type { BrandColors } from './theme';
import { applyTheme } from './theme-store';

const CHANNEL = 'rubrica';

interface ThemeMessage {
  type?: unknown;
  payload?: BrandColors;
}

/** Safari has the channel only from 15.4. */
function openChannel(): BroadcastChannel | null {
  return typeof BroadcastChannel === 'undefined' ? null : new BroadcastChannel(CHANNEL);
}

/** Follows `updateTheme` messages until the returned function is called. */
export function listenForThemeUpdates(): () => void {
  const channel = openChannel();
  channel?.addEventListener('message', ({ data }: MessageEvent<ThemeMessage | null>) => {
    if (data?.type === 'updateTheme' && data.payload) applyTheme(data.payload);
  });
  return () => channel?.close();
}

/** Recolours this tab and every other that is listening. */
export function broadcastTheme(colors: BrandColors): void {
  applyTheme(colors);
  const channel = openChannel();
  channel?.postMessage({ type: 'updateTheme', payload: colors });
  channel?.close();
}
