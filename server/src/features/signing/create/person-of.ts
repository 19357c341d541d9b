import { isCurp, isRfc, type Channel, type PersonInput } from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { allowsOriginOf } from '../../accounts';
import { requireReport } from '../identity/find-identity';
import type { SignerRow } from '../tables';

export type Contact = Pick<SignerRow, 'email' | 'phone' | 'channel' | 'address'>;

type Person = Contact &
  Pick<SignerRow, 'name' | 'rfc' | 'curp' | 'capacity' | 'kycId' | 'redirectUrl'>;

/** With neither an e-mail nor a phone, it is a free place. */
export function contactOf(input: Pick<PersonInput, 'email' | 'phone' | 'channel'>): Contact {
  const { email = null, phone = null } = input;
  const channel: Channel = input.channel ?? (phone && !email ? 'sms' : 'email');
  const address = channel === 'email' ? email : phone;
  if (address === null && (email ?? phone)) {
    const missing = channel === 'email' ? 'email' : 'phone';
    throw new AppError('invalid_input', `${missing}: hace falta para el canal «${channel}»`);
  }
  return { email, phone, channel, address };
}

export function requireContact(input: Parameters<typeof contactOf>[0]): Contact {
  const contact = contactOf(input);
  if (contact.address !== null) return contact;
  throw new AppError('invalid_input', 'email: escribe un correo, o un teléfono en «phone»');
}

/** Two people may share a phone, so long as only one of them gets their codes there. */
export function refuseRepeated(contacts: Contact[]): void {
  const used = contacts.flatMap(({ email, address }) => [...new Set([email, address])]);
  const repeated = used.find((value, at) => value !== null && used.indexOf(value) !== at);
  if (repeated) throw new AppError('signer_duplicate', `${repeated} aparece más de una vez`);
}

export function personOf(input: PersonInput): Person {
  const rfc = input.rfc?.toUpperCase() ?? null;
  const curp = input.curp?.toUpperCase() ?? null;
  if (rfc && !isRfc(rfc)) {
    throw new AppError('invalid_input', `rfc: «${rfc}» no tiene la forma de un RFC`);
  }
  if (curp && !isCurp(curp)) throw new AppError('invalid_input', `curp: «${curp}» no es válida`);

  return {
    ...contactOf(input),
    name: input.name ?? null,
    rfc,
    curp,
    capacity: input.capacity ?? null,
    kycId: input.kycId ?? null,
    redirectUrl: input.redirectUrl ? new URL(input.redirectUrl).href : null,
  };
}

/** What can be known to fail only by asking the font, or the company's settings and reports. */
export async function checkPeople(
  platform: Platform,
  companyId: string,
  people: Partial<Pick<Person, 'name' | 'redirectUrl' | 'kycId'>>[],
): Promise<void> {
  await platform.workers.run('checkText', { text: people.map(({ name }) => name ?? '').join(' ') });
  for (const { kycId } of people) if (kycId) await requireReport(platform.db, companyId, kycId);
  for (const url of new Set(people.map(({ redirectUrl }) => redirectUrl))) {
    if (!url || (await allowsOriginOf(platform, companyId, url))) continue;
    const problem = `${new URL(url).origin} no está entre los orígenes permitidos de la empresa`;
    throw new AppError('invalid_input', `redirectUrl: ${problem}`);
  }
}
