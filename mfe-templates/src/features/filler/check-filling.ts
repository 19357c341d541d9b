import {
  checkFieldValue,
  normalizeLine,
  type FieldCheck,
  type TemplateBlank,
} from '@rubrica/shared/contracts';
import {
  canProveIdentity,
  checkPerson,
  expiryProblem,
  NOBODY,
  type PersonProblems,
} from '@rubrica/shared/sending';
import { blanksIn, castingOf, type Filling } from './filling';

/** Undefined for a blank that is left empty, and may be. */
export function checkValue({ values }: Filling, blank: TemplateBlank): FieldCheck | undefined {
  const typed = normalizeLine(values.get(blank.key) ?? '') || blank.value;
  return typed || blank.isRequired ? checkFieldValue(blank.type, typed ?? '') : undefined;
}

/** The valid values as they will be stored, the template's own included. */
export function valuesOf(filling: Filling): { key: string; value: string }[] {
  return blanksIn(filling.blueprint).flatMap((blank) => {
    const checked = checkValue(filling, blank);
    return checked?.ok ? { key: blank.key, value: checked.value } : [];
  });
}

/** In the order of the roles. */
export function checkPeople(filling: Filling): PersonProblems[] {
  const castings = filling.blueprint.roles.map((role) => castingOf(filling, role));
  const people = castings.map(({ person, isFree }) => (isFree ? NOBODY : person));
  return castings.map(({ person, isFree, kinds, kyc }, position) =>
    isFree
      ? {}
      : checkPerson(person, people.slice(0, position), canProveIdentity(kinds, kyc.requireKyc)),
  );
}

export function isReady(filling: Filling): boolean {
  const { blueprint } = filling;
  return (
    normalizeLine(filling.name) !== '' &&
    !expiryProblem(filling.references.expiresOn) &&
    blueprint.roles.every((role) => castingOf(filling, role).kinds.length > 0) &&
    checkPeople(filling).every((problems) => !Object.values(problems).some(Boolean)) &&
    blanksIn(blueprint).every((blank) => checkValue(filling, blank)?.ok !== false)
  );
}
