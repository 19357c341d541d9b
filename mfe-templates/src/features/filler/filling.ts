import {
  blanksOf,
  type DocumentType,
  type SignerKind,
  type TemplateBlank,
} from '@rubrica/shared/contracts';
import {
  defaultKinds,
  kindsAfter,
  kycChoiceOf,
  NOBODY,
  referencesOf,
  type KycChoice,
  type References,
  type Rules,
  type TypedPerson,
} from '@rubrica/shared/sending';
import type { Blueprint, Role } from './blueprint';

export interface Casting {
  person: TypedPerson;
  /** The place is left for someone who is added later. */
  isFree: boolean;
  /** Set once they differ from the role's own. */
  kinds?: SignerKind[];
  /** Likewise. */
  kyc?: KycChoice;
}

/** What was typed for one sending of a blueprint. Each function here answers a changed copy. */
export interface Filling {
  blueprint: Blueprint;
  name: string;
  rules: Rules;
  references: References;
  /** By role id. A role that nobody has touched is missing. */
  castings: ReadonlyMap<number, Casting>;
  /** By key. Likewise. */
  values: ReadonlyMap<string, string>;
}

/** The report, if any, is of whoever takes the first role. */
export function newFilling(
  blueprint: Blueprint,
  proceedingId: string | null,
  reportId: string | null = null,
): Filling {
  const { name, rules } = blueprint;
  const references = referencesOf(proceedingId);
  const empty: Filling = {
    blueprint,
    name,
    rules,
    references,
    castings: new Map(),
    values: new Map(),
  };
  const [first] = blueprint.roles;
  return first && reportId ? cast(empty, first, { kyc: kycChoiceOf(reportId) }) : empty;
}

export function castingOf({ castings, rules }: Filling, { id, seat }: Role): Required<Casting> {
  const { person = NOBODY, isFree = false, kinds, kyc } = castings.get(id) ?? {};
  return {
    person,
    isFree,
    kinds: kinds ?? seat.kinds ?? defaultKinds(rules.type),
    kyc: {
      requireKyc: kyc?.requireKyc ?? seat.requireKyc ?? false,
      // A free place may go to anyone, so it takes nobody's report.
      kycId: isFree ? undefined : kyc?.kycId,
    },
  };
}

export function cast(filling: Filling, { id }: Role, change: Partial<Casting>): Filling {
  const casting = { person: NOBODY, isFree: false, ...filling.castings.get(id), ...change };
  return { ...filling, castings: new Map(filling.castings).set(id, casting) };
}

export function withType(filling: Filling, type: DocumentType): Filling {
  return filling.blueprint.roles.reduce(
    (changed, role) =>
      cast(changed, role, {
        kinds: kindsAfter(castingOf(filling, role).kinds, filling.rules.type, type),
      }),
    { ...filling, rules: { ...filling.rules, type } },
  );
}

export function blanksIn({ roles, documentFields }: Blueprint): TemplateBlank[] {
  return blanksOf({ signers: roles.map(({ seat }) => seat), documentFields });
}

export function withValue(filling: Filling, key: string, value: string): Filling {
  return { ...filling, values: new Map(filling.values).set(key, value) };
}

/** The next sending of a layout that is saved nowhere: the same rules, for other people. */
export function anotherLike(filling: Filling, proceedingId: string | null): Filling {
  const { blueprint, rules } = filling;
  return blueprint.roles.reduce(
    (next, role) => {
      const { kinds, kyc } = castingOf(filling, role);
      return cast(next, role, { kinds, kyc: { requireKyc: kyc.requireKyc } });
    },
    { ...newFilling(blueprint, proceedingId), rules },
  );
}
