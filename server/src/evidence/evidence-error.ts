import { ERRORS, type ErrorCode } from '@rubrica/shared/contracts';

/** A refusal of input, with a message fit to show to the person who sent it. */
export class EvidenceError extends Error {
  override readonly name = 'EvidenceError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message?: string, options?: ErrorOptions) {
    super(message ?? ERRORS[code][1], options);
    this.code = code;
  }
}
