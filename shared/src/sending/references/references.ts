import { normalizeLine } from '@rubrica/shared/contracts';
import { endOfDay, expiryProblem } from '../rules/expiry-day';

/** What belongs to one document alone, mostly to find it again. A text is empty when not given. */
export interface References {
  externalId: string;
  proceedingId: string;
  /** Counts only while no proceeding is picked. */
  numeroSolicitud: string;
  /** The last day to sign. It takes the place of the rules' `expiresInDays`. */
  expiresOn: string | null;
}

type Sent = Partial<Omit<References, 'expiresOn'> & { expiresAt: string }>;

export function referencesOf(proceedingId: string | null = null): References {
  return { externalId: '', proceedingId: proceedingId ?? '', numeroSolicitud: '', expiresOn: null };
}

export function toReferences(references: References): Sent {
  const { externalId, proceedingId, numeroSolicitud, expiresOn } = references;
  return {
    externalId: normalizeLine(externalId) || undefined,
    ...(expiresOn && !expiryProblem(expiresOn) && { expiresAt: endOfDay(expiresOn).toISOString() }),
    ...(proceedingId
      ? { proceedingId }
      : { numeroSolicitud: normalizeLine(numeroSolicitud) || undefined }),
  };
}
