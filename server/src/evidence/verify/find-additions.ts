import type { Addition, Change, VerifiedSignature } from '@rubrica/shared/contracts';
import { isMarkName } from '../layout';
import { typeOf } from '../pdf/fields';
import { coveredPages, laterPlaces, showsSomething } from './later-places';
import type { Snapshot } from './snapshot';

export interface Additions {
  additions: Addition[];
  /** One for each page that they take more than half of. */
  changes: Change[];
}

/**
 * What shows in places that an earlier person never saw. Countersigning needs such places, and
 * nothing tells an honest one from one that hides an amount, so the reader is told of them all.
 */
export function findAdditions(
  signatures: { snapshot: Snapshot | null; report: VerifiedSignature }[],
  latest: Snapshot,
): Additions {
  const people = signatures.flatMap(({ snapshot, report: { kind } }, index) =>
    snapshot && kind !== 'seal' && kind !== 'timestamp' ? [{ snapshot, position: index + 1 }] : [],
  );
  const [first] = people;
  if (!first) return { additions: [], changes: [] };

  const { file, tree } = latest;
  const places = laterPlaces(first.snapshot, latest).filter(({ field }) =>
    showsSomething(file, field),
  );
  const groups = new Map<string, Addition>();
  for (const { field, page } of places) {
    const last = people.findLast(({ snapshot }) => !snapshot.nodes.has(field.ref.number)) ?? first;
    const kind = typeOf(file, field) === 'Sig' || isMarkName(field.name) ? 'signature' : 'text';
    const key = `${last.position} ${kind}`;
    const group = groups.get(key) ?? { kind, pages: [], afterSignature: last.position };
    group.pages.push(page);
    groups.set(key, group);
  }

  return {
    additions: [...groups.values()]
      .map((group) => ({ ...group, pages: [...new Set(group.pages)].sort((a, b) => a - b) }))
      .sort((a, b) => a.afterSignature - b.afterSignature),
    changes: coveredPages(places, tree.pages).map((page) => ({
      kind: 'page_covered',
      page,
      afterSignature: first.position,
    })),
  };
}
