import { normalizeLine } from '@rubrica/shared/contracts';
import { checkIdentity, type Identity } from '../../../lib/check-identity';
import { checkPerson, type PersonProblems } from '../../../lib/check-person';
import { hasPlace, type Draft } from './draft';

export interface SignerProblems extends PersonProblems, Identity {
  place?: string;
}

export interface DraftProblems {
  name?: string;
  kinds?: string;
  /** In the order of the draft's signers. */
  signers: SignerProblems[];
}

export function checkDraft(draft: Draft): DraftProblems {
  return {
    name: normalizeLine(draft.name) ? undefined : 'Escribe el nombre del documento',
    kinds: draft.kinds.length > 0 ? undefined : 'Elige al menos una forma de firmar',
    signers: draft.signers.map((signer, position) => ({
      ...checkPerson(signer, draft.signers.slice(0, position)),
      ...(draft.kinds.includes('fiel') && checkIdentity(signer)),
      place: hasPlace(draft, signer.id) ? undefined : 'Falta colocar su firma en el documento',
    })),
  };
}

export function isReady({ name, kinds, signers }: DraftProblems): boolean {
  return !name && !kinds && signers.every((problems) => !Object.values(problems).some(Boolean));
}
