import {
  Check,
  Copy,
  Download,
  KeyRound,
  PenLine,
  Plus,
  QrCode,
  Wallet,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';

const ICONS = {
  check: Check,
  copy: Copy,
  download: Download,
  key: KeyRound,
  pen: PenLine,
  plus: Plus,
  qr: QrCode,
  wallet: Wallet,
} satisfies Record<string, LucideIcon>;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): ReactElement {
  const Drawing = ICONS[name];
  return <Drawing size={18} aria-hidden />;
}
