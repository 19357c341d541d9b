import type { BulkRowState, BulkStatus } from './bulk';
import type { Channel, DocumentType } from './document-input';
import type { DocumentStatus } from './documents';
import type { ProceedingStatus } from './proceedings';
import type { DeliveryState } from './webhooks';

// Screens and CSV exports use the same words.

export const DOCUMENT_STATUS_WORDS: Record<DocumentStatus, string> = {
  open: 'En firma',
  sealing: 'Sellando',
  completed: 'Completado',
  declined: 'Rechazado',
  cancelled: 'Cancelado',
  expired: 'Vencido',
};

export const DOCUMENT_TYPE_WORDS: Record<DocumentType, string> = {
  contrato: 'Contrato',
  pagare: 'Pagaré',
  otro: 'Otro',
};

export const CHANNEL_WORDS: Record<Channel, string> = {
  email: 'correo',
  sms: 'SMS',
  whatsapp: 'WhatsApp',
};

export const PROCEEDING_STATUS_WORDS: Record<ProceedingStatus, string> = {
  empty: 'Sin documentos',
  open: 'En firma',
  completed: 'Completado',
  incomplete: 'Incompleto',
};

export const BULK_STATUS_WORDS: Record<BulkStatus, string> = {
  draft: 'Borrador',
  sending: 'Enviando',
  stopped: 'Detenido',
  finished: 'Terminado',
};

export const BULK_ROW_WORDS: Record<BulkRowState, string> = {
  invalid: 'Con problemas',
  ready: 'Lista',
  sent: 'Enviada',
  failed: 'Falló',
};

export const DELIVERY_STATE_WORDS: Record<DeliveryState, string> = {
  pending: 'En cola',
  retrying: 'Reintentando',
  delivered: 'Entregado',
  failed: 'Falló',
};
