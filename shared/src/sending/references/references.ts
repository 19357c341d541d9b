import { normalizeLine } from '@rubrica/shared/contracts';

/** How a company finds a document again. Each is empty when not given. */
export interface References {
  externalId: string;
  proceedingId: string;
  /** Counts only while no proceeding is picked. */
  numeroSolicitud: string;
}

export function referencesOf(proceedingId: string | null = null): References {
  return { externalId: '', proceedingId: proceedingId ?? '', numeroSolicitud: '' };
}

export function toReferences(references: References): Partial<References> {
  const { externalId, proceedingId, numeroSolicitud } = references;
  return {
    externalId: normalizeLine(externalId) || undefined,
    ...(proceedingId
      ? { proceedingId }
      : { numeroSolicitud: normalizeLine(numeroSolicitud) || undefined }),
  };
}
