import {
  blanksOf,
  roleName,
  type BulkMapping,
  type BulkTarget,
  type FieldType,
} from '@rubrica/shared/contracts';
import { fold } from '../../../platform/database/search';
import type { Layout } from '../templates/tables';

export type PersonPart = 'name' | 'email' | 'phone' | 'rfc' | 'curp';
export type Reference = 'name' | 'externalId' | 'numeroSolicitud';

export type Target = BulkTarget & {
  /** How its cells are read. */
  type: FieldType | 'phone' | 'rfc';
  maxLength: number;
  /** It is written into the PDF, so the font must have its letters. */
  isPrinted: boolean;
  /** Further column titles that mean it. */
  aliases: string[];
  goesTo: { index: number; part: PersonPart } | { key: string } | { reference: Reference };
};

const PERSON_PARTS: [PersonPart, label: string, aliases: string[]][] = [
  ['name', 'Nombre', ['name', 'nombre completo', 'full name']],
  ['email', 'Correo', ['email', 'correo electronico', 'mail']],
  ['phone', 'Teléfono', ['phone', 'celular', 'movil', 'tel', 'whatsapp']],
  ['rfc', 'RFC', []],
  ['curp', 'CURP', []],
];

const REFERENCES: [Reference, label: string, aliases: string[]][] = [
  ['name', 'Nombre del documento', []],
  ['externalId', 'Referencia', ['externalId', 'id externo']],
  ['numeroSolicitud', 'Número de solicitud', ['solicitud', 'no solicitud']],
];

function peopleTargets({ signers }: Layout): Target[] {
  const names = signers.map(roleName);
  return signers.flatMap((role, position) => {
    const name = roleName(role, position);
    const isSame = (other: string): boolean => comparable(other) === comparable(name);
    const rank = names.slice(0, position + 1).filter(isSame).length;
    const group = names.filter(isSame).length > 1 ? `${name} ${rank}` : name;
    return PERSON_PARTS.map(([part, label, others]): Target => {
      // Never a bare number: "Teléfono 2" is more often one person's second phone.
      const words = [label, ...others];
      const qualified = words.flatMap((word) => [`${word} ${group}`, `${group} ${word}`]);
      return {
        id: `signer.${role.index}.${part}`,
        group,
        label,
        header: signers.length > 1 ? `${label} ${group}` : label,
        isRequired: false,
        type: part,
        maxLength: part === 'name' ? 150 : 254,
        isPrinted: part === 'name',
        aliases: position === 0 ? [...qualified, ...words] : qualified,
        goesTo: { index: role.index, part },
      };
    });
  });
}

function fieldTargets(layout: Layout, people: Target[]): Target[] {
  const taken = new Set(people.map(({ header }) => comparable(header)));
  return blanksOf(layout).map(({ key, label, type, isRequired, isSigners }) => {
    const group = isSigners ? 'Datos que, si no los das, llena quien firma' : 'Datos del documento';
    const header = taken.has(comparable(label)) ? `Campo ${key}` : label;
    taken.add(comparable(header));
    return {
      id: `field.${key}`,
      group,
      label,
      header,
      isRequired,
      type,
      maxLength: 500,
      isPrinted: true,
      aliases: [key, label],
      goesTo: { key },
    };
  });
}

/** All that a row can give for this template. */
export function targetsOf(layout: Layout): Target[] {
  const people = peopleTargets(layout);
  const references = REFERENCES.map(([reference, label, aliases]): Target => ({
    id: reference,
    group: 'Referencias',
    label,
    header: label,
    isRequired: false,
    type: 'text',
    maxLength: 200,
    isPrinted: false,
    aliases,
    goesTo: { reference },
  }));
  return [...people, ...fieldTargets(layout, people), ...references];
}

/** Case, accents, punctuation and a "de" or "del" do not tell titles apart. */
function comparable(title: string): string {
  return fold(title)
    .split(/[^\p{L}\d]+/u)
    .filter((word) => !/^(de|del|la)$/.test(word))
    .join('');
}

/** Maps the columns whose titles leave no doubt. One column may feed several targets. */
export function guessMapping(targets: Target[], titles: string[]): BulkMapping {
  const given = titles.map(comparable);
  const mapping: BulkMapping = {};
  for (const { id, header, aliases } of targets) {
    const title = [header, ...aliases].map(comparable).find((name) => name && given.includes(name));
    // Of two columns with one title, a person must choose.
    if (title && given.indexOf(title) === given.lastIndexOf(title)) {
      mapping[id] = { column: given.indexOf(title) };
    }
  }
  return mapping;
}
