import type { Bulk, BulkMapping, BulkTarget } from '@rubrica/shared/contracts';

export type Source = BulkMapping[string];

/** A person's name and addresses, and whatever the template cannot do without. */
export function isEssential({ id, isRequired }: BulkTarget): boolean {
  return isRequired || /^signer\.\d+\.(name|email|phone)$/.test(id);
}

export function mapsPart(mapping: BulkMapping, part: 'email' | 'phone'): boolean {
  return Object.keys(mapping).some((id) => id.startsWith('signer.') && id.endsWith(`.${part}`));
}

export function usedColumns(mapping: BulkMapping): Set<number> {
  return new Set(Object.values(mapping).flatMap((it) => ('column' in it ? it.column : [])));
}

export function withSource(mapping: BulkMapping, id: string, source?: Source): BulkMapping {
  const others = Object.entries(mapping).filter(([other]) => other !== id);
  return Object.fromEntries(source ? [...others, [id, source]] : others);
}

type Sheet = Pick<Bulk, 'columns' | 'mapping'> & { targets: Pick<BulkTarget, 'id'>[] };

/** The choices made for one sheet, for its corrected copy, whose columns may have moved. */
export function carryMapping(from: Sheet, to: Sheet): BulkMapping {
  const titles = to.columns.map(({ title }) => title);
  const oldTitles = from.columns.map(({ title }) => title);
  const haveSameColumns = oldTitles.every((title, at) => title === titles[at]);

  function sourceOf(id: string): Source | undefined {
    const chosen = from.mapping[id];
    const guessed = to.mapping[id];
    if (!chosen) {
      // A column that was there to choose and was not chosen stays unused.
      const isNew =
        guessed && 'column' in guessed && !oldTitles.includes(titles[guessed.column] ?? '');
      return isNew ? guessed : undefined;
    }
    if (!('column' in chosen) || haveSameColumns) return chosen;
    const title = oldTitles[chosen.column] ?? '';
    const column = titles.indexOf(title);
    return column >= 0 && column === titles.lastIndexOf(title) ? { column } : guessed;
  }

  return to.targets.reduce<BulkMapping>(
    (mapping, { id }) => withSource(mapping, id, sourceOf(id)),
    {},
  );
}
