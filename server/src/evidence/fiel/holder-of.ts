import type { FielHolder } from '@rubrica/shared/contracts';
import { FielError, readFielCertificate } from '@rubrica/shared/contracts/fiel-files';
import type { Certificate } from '../pki/certificate';

/** Null for any certificate but a FIEL's. SAT's authorities also sign invoicing certificates. */
export function holderOf(certificate: Certificate): FielHolder | null {
  try {
    return readFielCertificate(certificate.der).holder;
  } catch (error) {
    if (error instanceof FielError) return null;
    throw error;
  }
}
