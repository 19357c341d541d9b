import {
  AtSign,
  Calendar,
  FingerprintPattern,
  Hash,
  IdCard,
  MapPin,
  Signature,
  SquareCheck,
  Type,
  User,
  type LucideIcon,
} from 'lucide-react';
import type { Tool } from '../layout/edit-items';
import type { LayoutItem } from '../layout/items';
import type { Size } from './box-geometry';

/** In the palette's order. A new box's size, in points, holds a usual value at full size. */
export const TOOLS: Record<Tool, { icon: LucideIcon; size: Size }> = {
  mark: { icon: Signature, size: { w: 160, h: 60 } },
  name: { icon: User, size: { w: 200, h: 22 } },
  text: { icon: Type, size: { w: 160, h: 22 } },
  date: { icon: Calendar, size: { w: 90, h: 22 } },
  checkbox: { icon: SquareCheck, size: { w: 16, h: 16 } },
  email: { icon: AtSign, size: { w: 200, h: 22 } },
  address: { icon: MapPin, size: { w: 260, h: 36 } },
  curp: { icon: FingerprintPattern, size: { w: 160, h: 22 } },
  elector_key: { icon: IdCard, size: { w: 160, h: 22 } },
  document_number: { icon: Hash, size: { w: 160, h: 22 } },
};

export function toolOf(item: LayoutItem): Tool {
  return item.kind === 'mark' ? 'mark' : item.type;
}

/** Anything smaller cannot be read. */
export function smallestOf(item: LayoutItem): Size {
  return item.kind === 'mark' ? { w: 40, h: 20 } : { w: 8, h: 8 };
}
