import { repeatBox, type Box, type PageSize } from '@rubrica/shared/contracts';
import type { SignerLayout } from '../../../evidence';
import type { SignerRow, StoredField } from '../tables';

type Placed = Pick<SignerRow, 'index' | 'places' | 'fields'>;

/** The fields that the signer fills, rather than the company. */
export function ownFields({ fields }: Placed): StoredField[] {
  return fields.filter((field) => !field.isPreset);
}

function onRemainingPages(places: Box[], pages: PageSize[]): Box[] {
  const [first] = places;
  const home = first && pages[first.page - 1];
  if (!first || !home) return [];
  const marked = new Set(places.map(({ page }) => page));
  return pages.flatMap((size, at) =>
    marked.has(at + 1) ? [] : repeatBox(first, home, size, at + 1),
  );
}

/** Where a signer's marks and values go in the PDF. */
export function layoutOf(signer: Placed, pages: PageSize[], withAllPages: boolean): SignerLayout {
  return {
    index: signer.index,
    places: signer.places,
    allPages: withAllPages ? onRemainingPages(signer.places, pages) : [],
    fields: ownFields(signer).map(({ place }) => place),
  };
}
