import { inherited, signedFields, type FormNode } from './fields';
import type { Dict } from './objects';
import type { PdfFile } from './pdf-file';

/** What the signatures in a file forbid afterwards. */
export interface Locks {
  /** 1 forbids every change, 2 allows filling and signing, 3 also notes. Null when uncertified. */
  certification: number | null;
  /** A lock names the fields it spares, or spares none, so it also covers any that are added. */
  coversNewFields: boolean;
  isLocked(fieldName: string): boolean;
}

const DEFAULT_CERTIFICATION = 2;

function transformsOf(file: PdfFile, signature: Dict | undefined, method: string): Dict[] {
  return file
    .array(signature?.get('Reference'))
    .map((reference) => file.dict(reference))
    .filter((reference) => file.name(reference?.get('TransformMethod')) === method)
    .map(
      (reference): Dict => file.dict(reference?.get('TransformParams')) ?? new Map<never, never>(),
    );
}

export function readLocks(file: PdfFile, nodes?: FormNode[]): Locks {
  const fields = signedFields(file, nodes);
  const signatures = fields.map((field) => file.dict(inherited(file, field, 'V')));
  const locks = [
    ...fields.flatMap((field) => file.dict(field.dict.get('Lock')) ?? []),
    ...signatures.flatMap((signature) => transformsOf(file, signature, 'FieldMDP')),
  ];
  const certifying = file.dict(file.dict(file.catalog.get('Perms'))?.get('DocMDP'));
  const levels = [
    ...(certifying ? [3] : []),
    ...[certifying, ...signatures]
      .flatMap((signature) => transformsOf(file, signature, 'DocMDP'))
      .map((parameters) => file.number(parameters.get('P')) ?? DEFAULT_CERTIFICATION),
    ...locks.flatMap((lock) => file.number(lock.get('P')) ?? []),
  ];

  const rules = locks.map((lock) => ({
    action: file.name(lock.get('Action')),
    names: file.array(lock.get('Fields')).map((name) => file.text(name)),
  }));
  return {
    certification: levels.length > 0 ? Math.min(...levels) : null,
    coversNewFields: rules.some(({ action }) => action === 'All' || action === 'Exclude'),
    isLocked: (fieldName) =>
      rules.some(({ action, names }) => {
        const isListed = names.some((name) => `${fieldName}.`.startsWith(`${name}.`));
        return action === 'All' || isListed === (action === 'Include');
      }),
  };
}
