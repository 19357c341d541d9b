import { clampBox, repeatBox, type Box, type PageSize } from '../../contracts';
import type { LayoutItem } from './items';

/**
 * Takes a layout to another PDF. A box keeps its relative spot, and one whose page is gone moves
 * to the last page, unless it only repeats a mark that is still shown elsewhere.
 */
export function carryItems(items: LayoutItem[], from: PageSize[], to: PageSize[]): LayoutItem[] {
  const carry = (box: Box): Box => {
    const page = Math.min(box.page, to.length);
    const [before, after] = [from[box.page - 1], to[page - 1]];
    if (!before || !after) return box;
    const isSameSize = before.width === after.width && before.height === after.height;
    return isSameSize ? clampBox({ ...box, page }, after) : repeatBox(box, before, after, page);
  };

  const marked = new Set(
    items
      .filter((item) => item.kind === 'mark' && item.box.page <= to.length)
      .map(({ roleId }) => roleId),
  );
  return items.flatMap((item) => {
    if (item.kind === 'mark' && item.box.page > to.length) {
      if (marked.has(item.roleId)) return [];
      marked.add(item.roleId);
    }
    return item.box ? { ...item, box: carry(item.box) } : item;
  });
}
