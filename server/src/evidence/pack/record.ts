import type {
  AuditEvent,
  Constancia,
  DocumentType,
  SignatureRecord,
} from '@rubrica/shared/contracts';

/** All that the evidence sheet and the XML certificate say of a completed document. */
export interface EvidenceRecord {
  company: { name: string; primaryColor: string };
  document: {
    id: string;
    name: string;
    type: DocumentType;
    externalId: string | null;
    numeroSolicitud: string | null;
    pageCount: number;
    createdAt: string;
    completedAt: string;
    originalSha256: string;
    finalSha256: string;
  };
  /** In the order in which they were made. */
  signatures: SignatureRecord[];
  audit: { events: AuditEvent[]; head: string };
  /** A provider's token that did not verify as NOM-151 is here too, with `nom151` false. */
  constancia: Constancia | null;
  /** The public look-up of the final PDF, for the QR code. */
  verifyUrl: string;
}
