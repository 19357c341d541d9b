import { ERRORS, type ErrorCode } from '../errors';

export class FielError extends Error {
  override readonly name = 'FielError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string = ERRORS[code][1]) {
    super(message);
    this.code = code;
  }
}
