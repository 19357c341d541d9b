import {
  blanksOf,
  documentInputSchema,
  type DocumentInput,
  type TemplateSending,
} from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import { parseInput } from '../../../platform/http/parse-input';
import type { Layout } from './tables';

export type Filling = Omit<TemplateSending, 'templateId' | 'templateVersion'>;

function defined<Values extends object>(values: Values): Partial<Values> {
  const entries = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Partial<Values>;
}

/** A role that is given nobody stays a free place. */
function peopleIn(
  { signers: roles }: Layout,
  people: Filling['signers'],
): DocumentInput['signers'] {
  const byIndex = new Map<number, Filling['signers'][number]>();
  people.forEach((person, at) => {
    const role =
      person.index === undefined ? roles[at] : roles.find(({ index }) => index === person.index);
    if (!role) {
      const known = roles.map(({ index }) => index).join(', ');
      throw new AppError(
        'invalid_input',
        `signers.${at}: el template solo tiene los index ${known}`,
      );
    }
    if (byIndex.has(role.index)) {
      throw new AppError('invalid_input', `signers: el index ${role.index} se repite`);
    }
    byIndex.set(role.index, person);
  });
  return roles.map((role) => ({ ...role, ...defined(byIndex.get(role.index) ?? {}) }));
}

function valuesIn(
  layout: Layout,
  fields: Filling['documentFields'],
): DocumentInput['documentFields'] {
  const given = new Map(fields.flatMap(({ key, value }) => (value ? [[key, value]] : [])));
  const blanks = blanksOf(layout);
  const missing = blanks.filter(({ key, isRequired }) => isRequired && !given.has(key));
  if (missing.length > 0) {
    const keys = missing.map(({ key }) => `«${key}»`).join(', ');
    throw new AppError('invalid_input', `documentFields: falta el valor de ${keys}`);
  }

  const declared = layout.documentFields.flatMap(({ key, label, place }) => {
    const blank = blanks.find((candidate) => candidate.key === key);
    const value = given.get(key) ?? blank?.value;
    return value === undefined ? [] : { key, value, label, type: blank?.type, place };
  });
  const others = [...given].filter(([key]) => !declared.some((field) => field.key === key));
  return [...declared, ...others.map(([key, value]) => ({ key, value }))];
}

/** The document that a template makes with these people and values. Their rules win over its own. */
export function fillTemplate(layout: Layout, filling: Filling): DocumentInput {
  const { signers, documentFields, ...rules } = filling;
  return parseInput(documentInputSchema, {
    ...layout,
    ...defined(rules),
    signers: peopleIn(layout, signers),
    documentFields: valuesIn(layout, documentFields),
  });
}
