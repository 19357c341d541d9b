import { ERRORS, type ErrorCode } from '@rubrica/shared/contracts';

/** A refusal of a photo, with a message fit to show to the person who took it. */
export class VisionError extends Error {
  override readonly name = 'VisionError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message?: string, options?: ErrorOptions) {
    super(message ?? ERRORS[code][1], options);
    this.code = code;
  }
}
