import { normalizeLine, type DocumentRequest } from '@rubrica/shared/contracts';
import { documentFieldsOf, seatOf } from '@rubrica/shared/pdf';
import { canProveIdentity, rulesToSend, toPerson, toReferences } from '@rubrica/shared/sending';
import type { Draft } from './draft';

/** Boxes are in points, so no `pagesInfo` is sent. */
export function toRequest(draft: Draft, hasProvider: boolean): DocumentRequest {
  const { kinds, items, upload } = draft;
  return {
    ...rulesToSend(draft.rules, hasProvider),
    ...toReferences(draft.references),
    name: normalizeLine(draft.name),
    documentFields: documentFieldsOf(items),
    signers: draft.signers.map((signer, index) => ({
      index,
      ...toPerson(signer, canProveIdentity(kinds, signer.requireKyc)),
      kinds,
      requireKyc: signer.requireKyc || undefined,
      kycId: signer.kycId,
      ...seatOf(items, signer.id, upload?.pages ?? []),
    })),
  };
}
