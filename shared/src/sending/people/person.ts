import {
  isEmail,
  isPhone,
  normalizeEmail,
  normalizeLine,
  normalizePhone,
  type Channel,
  type PersonInput,
  type SignerKind,
} from '@rubrica/shared/contracts';
import { checkIdentity, toIdentity, type TypedIdentity } from './check-identity';

/** A signer as typed into a form. */
export interface TypedPerson extends TypedIdentity {
  name: string;
  email: string;
  phone: string;
  /** As chosen. `channelOf` says which one will be used. */
  channel: Channel;
}

export type PersonProblems = Partial<Record<Exclude<keyof TypedPerson, 'channel'>, string>>;

/** Another signer of the same document, typed or already stored. */
export interface Reachable {
  email: string | null;
  phone: string | null;
  channel: Channel;
}

export const NOBODY: TypedPerson = {
  name: '',
  email: '',
  phone: '',
  channel: 'email',
  rfc: '',
  curp: '',
};

export function channelOf({ email, phone, channel }: Reachable): Channel {
  if (!normalizePhone(phone ?? '')) return 'email';
  return channel === 'email' && !normalizeEmail(email ?? '') ? 'sms' : channel;
}

function checkEmail({ email: typed, phone }: TypedPerson, others: Reachable[]): string | undefined {
  const email = normalizeEmail(typed);
  if (email === '') return normalizePhone(phone) ? undefined : 'Escribe un correo o un teléfono';
  if (!isEmail(email)) return 'Escribe un correo válido';
  const twin = others.findIndex((other) => normalizeEmail(other.email ?? '') === email);
  return twin < 0 ? undefined : `Este correo ya es el del firmante ${twin + 1}`;
}

/** Two people may share a phone, so long as only one of them gets their codes there. */
function checkPhone(person: TypedPerson, others: Reachable[]): string | undefined {
  const phone = normalizePhone(person.phone);
  if (phone === '') return undefined;
  if (!isPhone(phone)) return 'Escribe los 10 dígitos, o el número con + y su código de país';
  const isTextedThere = (one: Reachable): boolean =>
    channelOf(one) !== 'email' && normalizePhone(one.phone ?? '') === phone;
  const twin = isTextedThere(person) ? others.findIndex(isTextedThere) : -1;
  return twin < 0 ? undefined : `El firmante ${twin + 1} ya recibe sus códigos en este teléfono`;
}

/** An RFC and a CURP count only where something can prove them. */
export function canProveIdentity(kinds: SignerKind[], requireKyc: boolean): boolean {
  return requireKyc || kinds.includes('fiel');
}

/** Checks a signer who comes after `others`. */
export function checkPerson(
  person: TypedPerson,
  others: Reachable[],
  withIdentity: boolean,
): PersonProblems {
  return {
    name: normalizeLine(person.name) ? undefined : 'Escribe su nombre',
    email: checkEmail(person, others),
    phone: checkPhone(person, others),
    ...(withIdentity && checkIdentity(person)),
  };
}

export function toPerson(person: TypedPerson, withIdentity: boolean): PersonInput {
  const phone = normalizePhone(person.phone);
  return {
    name: normalizeLine(person.name),
    email: normalizeEmail(person.email) || undefined,
    ...(phone !== '' && { phone, channel: channelOf(person) }),
    ...(withIdentity && toIdentity(person)),
  };
}
