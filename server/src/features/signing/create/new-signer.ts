import type { DocumentType, SignerInput, SignerKind } from '@rubrica/shared/contracts';
import { newId } from '../../../platform/crypto/digest';
import type { Scope } from '../load-document';
import type { SignerRow } from '../tables';
import { personOf } from './person-of';

function kindsOf(input: SignerInput, type: DocumentType): SignerKind[] {
  // Courts are reported to have refused promissory notes without an advanced signature.
  const kinds = input.kinds ?? (type === 'pagare' ? ['fiel'] : ['graphic', 'fiel', 'block_chain']);
  return [...new Set(kinds)];
}

interface Context extends Scope, Pick<SignerRow, 'places' | 'fields'> {
  type: DocumentType;
  now: Date;
}

export function newSigner(input: SignerInput, context: Context): SignerRow {
  return {
    id: newId(),
    documentId: context.documentId,
    companyId: context.companyId,
    index: input.index,
    ...personOf(input),
    kinds: kindsOf(input, context.type),
    requireKyc: Boolean(input.requireKyc || input.kycId),
    isKycAttached: Boolean(input.kycId),
    places: context.places,
    fields: context.fields,
    linkKey: newId(),
    inviteMail: 'none',
    served: [],
    reminders: 0,
    signingCodeAt: null,
    declineReason: null,
    createdAt: context.now,
    invitedAt: null,
    resentAt: null,
    viewedAt: null,
    signedAt: null,
    declinedAt: null,
  };
}
