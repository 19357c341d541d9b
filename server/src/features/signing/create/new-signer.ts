import {
  isCurp,
  type DocumentType,
  type PersonInput,
  type SignerInput,
  type SignerKind,
} from '@rubrica/shared/contracts';
import { newId } from '../../../platform/crypto/digest';
import { AppError } from '../../../platform/errors';
import type { Scope } from '../load-document';
import type { SignerRow } from '../tables';

type Person = Pick<
  SignerRow,
  'email' | 'name' | 'phone' | 'channel' | 'rfc' | 'curp' | 'capacity' | 'kycId' | 'redirectUrl'
>;

/** Taking a request that cannot be honoured would leave a document stuck, or weaker than asked. */
export function unavailable(what: string): AppError {
  return new AppError('not_available', `${what} no está disponible en esta versión`);
}

export function personOf(input: PersonInput): Person {
  const channel = input.channel ?? (input.phone && !input.email ? 'sms' : 'email');
  if (channel !== 'email') throw unavailable('channel: el envío por SMS o WhatsApp');
  if (input.kycId) throw unavailable('kycId: la verificación de identidad');

  const rfc = input.rfc?.toUpperCase() ?? null;
  const curp = input.curp?.toUpperCase() ?? null;
  // An RFC's check digit is not checked: SAT's own generic values fail it.
  if (rfc && !/^[A-ZÑ&]{3,4}\d{6}[A-Z0-9]{3}$/.test(rfc)) {
    throw new AppError('invalid_input', `rfc: «${rfc}» no tiene la forma de un RFC`);
  }
  if (curp && !isCurp(curp)) throw new AppError('invalid_input', `curp: «${curp}» no es válida`);

  return {
    email: input.email ?? null,
    name: input.name ?? null,
    phone: input.phone ?? null,
    channel,
    rfc,
    curp,
    capacity: input.capacity ?? null,
    kycId: input.kycId ?? null,
    redirectUrl: input.redirectUrl ? new URL(input.redirectUrl).href : null,
  };
}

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
  if (input.requireKyc) throw unavailable('requireKyc: la verificación de identidad');
  return {
    id: newId(),
    documentId: context.documentId,
    companyId: context.companyId,
    index: input.index,
    ...personOf(input),
    kinds: kindsOf(input, context.type),
    requireKyc: input.requireKyc ?? false,
    places: context.places,
    fields: context.fields,
    linkKey: newId(),
    inviteMail: 'none',
    served: [],
    declineReason: null,
    createdAt: context.now,
    invitedAt: null,
    resentAt: null,
    viewedAt: null,
    signedAt: null,
    declinedAt: null,
  };
}
