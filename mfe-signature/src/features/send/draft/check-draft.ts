import { normalizeLine } from '@rubrica/shared/contracts';
import { layoutProblems, marksOf, type LayoutProblem } from '@rubrica/shared/pdf';
import {
  canProveIdentity,
  checkPerson,
  expiryProblem,
  refusalOfKey,
  unwritableIn,
  type PersonProblems,
} from '@rubrica/shared/sending';
import type { Draft } from './draft';

export interface SignerProblems extends PersonProblems {
  place?: string;
}

export interface DraftProblems {
  /** In the order of the draft's signers. */
  signers: SignerProblems[];
  layout: LayoutProblem[];
}

/** With the server's last refusal, also what that named. */
export function checkDraft(draft: Draft, refusal: Error | null = null): DraftProblems {
  const { signers, items, kinds } = draft;
  const refused = items.flatMap((item) => {
    if (item.kind === 'mark') return [];
    const message = unwritableIn(item.value, refusal) ?? refusalOfKey(item.key, refusal);
    return message ? { itemId: item.id, message: `«${item.label || item.key}»: ${message}` } : [];
  });
  return {
    signers: signers.map((signer, position) => {
      const problems = checkPerson(
        signer,
        signers.slice(0, position),
        canProveIdentity(kinds, signer.requireKyc),
      );
      const hasPlace = marksOf(items, signer.id).length > 0;
      return {
        ...problems,
        name: problems.name ?? unwritableIn(signer.name, refusal),
        place: hasPlace ? undefined : 'Falta colocar su firma en el documento',
      };
    }),
    layout: [...layoutProblems(items, 'document'), ...refused],
  };
}

export function isReady(draft: Draft): boolean {
  const { signers, layout } = checkDraft(draft);
  return (
    normalizeLine(draft.name) !== '' &&
    draft.kinds.length > 0 &&
    !expiryProblem(draft.references.expiresOn) &&
    layout.length === 0 &&
    signers.every((problems) => !Object.values(problems).some(Boolean))
  );
}
