import type { ReactElement } from 'react';
import { fieldsOf, nameOf, ownerOf, type LayoutItem, type LayoutRole } from '../layout/items';
import { namesakesOf, valueOf } from '../layout/problems';
import { BoxHighlights } from '../viewer/box-highlights';
import { rectOf, type PageFrame, type PageLayout } from '../viewer/page-layout';
import { printedValue, ValueText } from './value-text';

interface LayoutPreviewProps {
  layout: PageLayout;
  /** The overlay's second argument. With it, distant pages' boxes are not drawn. */
  nearby?: PageFrame[];
  items: LayoutItem[];
  roles: LayoutRole[];
  /** As typed, by key. A blank one gives way to the field's own value. */
  values: Record<string, string | undefined>;
}

/** An overlay for the viewer: values as the PDF will print them, and outlines where there is none. */
export function LayoutPreview({
  layout,
  nearby = layout.frames,
  items,
  roles,
  values,
}: LayoutPreviewProps): ReactElement {
  const fields = fieldsOf(items);
  const given = new Map(Object.entries(values));
  const pages = new Set(nearby.map(({ page }) => page));

  const boxes = items.flatMap((item) => {
    if (!item.box || !pages.has(item.box.page)) return [];
    const { label: owner, color } = ownerOf(roles, item.roleId);
    const shared = { id: item.id, box: item.box, color };
    if (item.kind === 'mark') return { ...shared, label: `Firma de ${owner}`, text: '' };
    const typed = given.get(item.key)?.trim() || valueOf(namesakesOf(fields, item));
    return { ...shared, label: nameOf(item), text: printedValue(item.type, typed) };
  });

  return (
    <>
      <BoxHighlights layout={layout} highlights={boxes.filter(({ text }) => !text)} />
      {boxes
        .filter(({ text }) => text)
        .map(({ id, box, label, text, color }) => (
          <div
            key={id}
            role="img"
            aria-label={`${label}: ${text}, página ${box.page}`}
            style={{
              ...rectOf(layout, box),
              position: 'absolute',
              background: `${color}14`,
              pointerEvents: 'none',
            }}
          >
            <ValueText text={text} box={box} />
          </div>
        ))}
    </>
  );
}
