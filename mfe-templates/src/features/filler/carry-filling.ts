import { rulesOf, type Rules } from '@rubrica/shared/sending';
import type { Blueprint, Role } from './blueprint';
import type { Filling } from './filling';

/** Takes what was typed to a changed blueprint. A name or a rule left alone follows the new one. */
export function carryFilling(filling: Filling, blueprint: Blueprint): Filling {
  const before = filling.blueprint;
  const chosen = Object.entries(filling.rules).filter(
    ([rule, value]) => value !== before.rules[rule as keyof Rules],
  );
  return {
    ...filling,
    blueprint,
    name: filling.name === before.name ? blueprint.name : filling.name,
    rules: rulesOf({ ...blueprint.rules, ...Object.fromEntries(chosen) }),
  };
}

/**
 * The same for a template's new version, where a role's id is only its position. People follow
 * their role's name, so that reordering never makes the debtor the guarantor. A renamed role keeps
 * its person if it also kept its position.
 */
export function carryToVersion(filling: Filling, blueprint: Blueprint): Filling {
  const unclaimed = new Set(filling.blueprint.roles);
  const sources = new Map<number, Role>();
  for (const side of ['label', 'id'] as const) {
    for (const role of blueprint.roles.filter(({ id }) => !sources.has(id))) {
      const source = [...unclaimed].find((old) => old[side] === role[side]);
      if (!source) continue;
      unclaimed.delete(source);
      sources.set(role.id, source);
    }
  }
  const castings = [...sources].flatMap(([id, source]) => {
    const casting = filling.castings.get(source.id);
    return casting ? [[id, casting] as const] : [];
  });
  return { ...carryFilling(filling, blueprint), castings: new Map(castings) };
}
