import { normalizeLine } from '@rubrica/shared/contracts';
import { checkPerson, type PersonProblems } from '../../../lib/check-person';
import { hasPlace, type Draft } from './draft';

export interface SignerProblems extends PersonProblems {
  place?: string;
}

export interface DraftProblems {
  name?: string;
  /** In the order of the draft's signers. */
  signers: SignerProblems[];
}

export function checkDraft(draft: Draft): DraftProblems {
  return {
    name: normalizeLine(draft.name) ? undefined : 'Escribe el nombre del documento',
    signers: draft.signers.map((signer, position) => ({
      ...checkPerson(signer, draft.signers.slice(0, position)),
      place: hasPlace(draft, signer.id) ? undefined : 'Falta colocar su firma en el documento',
    })),
  };
}

export function isReady({ name, signers }: DraftProblems): boolean {
  return !name && signers.every((problems) => !Object.values(problems).some(Boolean));
}
