import {
  normalizeLine,
  type DocumentRequest,
  type TemplateSendingRequest,
} from '@rubrica/shared/contracts';
import { canProveIdentity, rulesToSend, toPerson, toReferences } from '@rubrica/shared/sending';
import { valuesOf } from './check-filling';
import { castingOf, type Filling } from './filling';

type Sending = Required<Pick<TemplateSendingRequest, 'signers'>> &
  Omit<TemplateSendingRequest, 'templateId'>;

/** What a sending of a template says, apart from which template. */
export function toSending(filling: Filling, hasProvider: boolean): Sending {
  return {
    ...rulesToSend(filling.rules, hasProvider),
    ...toReferences(filling.references),
    name: normalizeLine(filling.name),
    signers: filling.blueprint.roles.map((role) => {
      const { person, isFree, kinds, kyc } = castingOf(filling, role);
      const who = isFree ? {} : toPerson(person, canProveIdentity(kinds, kyc.requireKyc));
      return { index: role.seat.index, kinds, ...kyc, ...who };
    }),
    documentFields: valuesOf(filling),
  };
}

/** The same for a layout that the server does not hold, so the places go along. */
export function toDocument(filling: Filling, hasProvider: boolean): DocumentRequest {
  const { roles, documentFields } = filling.blueprint;
  const sending = toSending(filling, hasProvider);
  return {
    ...sending,
    signers: roles.map(({ seat }, position) => ({ ...seat, ...sending.signers[position] })),
    documentFields: valuesOf(filling).flatMap(({ key, value }) => {
      const own = documentFields.filter((field) => field.key === key);
      if (own.length === 0) return { key, value };
      return own.map(({ label, type, place }) => ({ key, label, value, type, place }));
    }),
  };
}
