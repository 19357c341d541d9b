import type { IdFields, IdType } from '@rubrica/shared/contracts';
import type { Mrz, Printed, SideReading, SidesComparison } from '../findings';
import { bare } from '../text/likeness';
import { nameOf, sameName } from './names';

export interface CombinedSides {
  mrz: Mrz | null;
  fields: IdFields;
  comparison: SidesComparison;
  isOneDocument: boolean;
}

/** Too many people share these for them to tie a front to a back. */
const COMMON = ['sexo', 'vigencia'];

/** Undefined when one of the two was not read. */
function same(
  one: string | null | undefined,
  other: string | null | undefined,
): boolean | undefined {
  return one && other ? one === other : undefined;
}

function compare(document: IdType, printed: Printed, mrz: Mrz): SidesComparison {
  const born = mrz.birthDate && bare(mrz.birthDate).slice(2);
  const results = Object.entries({
    nombre: sameName(printed.name, mrz),
    'fecha de nacimiento': same(printed.birthDate, mrz.birthDate),
    'fecha de la CURP': same(printed.curp?.slice(4, 10), born),
    'fecha de la clave de elector': same(printed.electorKey?.slice(6, 12), born),
    sexo: document === 'Identification' ? same(printed.sex, mrz.sex) : undefined,
    vigencia: same(printed.expiryYear?.toString(), mrz.expiryDate?.slice(0, 4)),
  });
  const named = (wanted: boolean): string[] =>
    results.filter(([, result]) => result === wanted).map(([name]) => name);
  return { agree: named(true), disagree: named(false) };
}

/** One set of fields from both sides. A passport has its zone on its only side. */
export function combineSides(
  document: IdType,
  front: SideReading,
  back: SideReading | null,
): CombinedSides {
  const { printed } = front;
  const { mrz } = back ?? front;
  const read = {
    name: nameOf(printed.name, mrz),
    curp: printed.curp,
    elector_key: printed.electorKey,
    document_number: mrz?.documentNumber,
    address: printed.address,
    birth_date: mrz?.birthDate ?? printed.birthDate,
    expiry_date: mrz?.expiryDate ?? (printed.expiryYear && `${printed.expiryYear}-12-31`),
    sex: mrz?.sex ?? printed.sex,
    nationality: mrz?.nationality,
  };
  const comparison = mrz ? compare(document, printed, mrz) : { agree: [], disagree: [] };
  return {
    mrz,
    fields: Object.fromEntries(Object.entries(read).filter(([, value]) => value)),
    comparison,
    isOneDocument: back === null || comparison.agree.some((name) => !COMMON.includes(name)),
  };
}
