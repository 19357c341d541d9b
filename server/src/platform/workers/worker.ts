import type { ErrorCode } from '@rubrica/shared/contracts';
import {
  addGraphicSignature,
  checkText,
  completeDocument,
  EvidenceError,
  inspectUpload,
  normalizeMark,
  prepareDocument,
  verifyPdf,
} from '../../evidence';
import { AppError } from '../errors';
import { normalizeLogo } from './normalize-logo';

const tasks = {
  addGraphicSignature,
  checkText,
  completeDocument,
  inspectUpload,
  normalizeLogo,
  normalizeMark,
  prepareDocument,
  verifyPdf,
};

export type Tasks = typeof tasks;

export interface Call {
  task: keyof Tasks;
  input: unknown;
}

/** An error loses its class between threads, so a refusal travels as data. */
export type Outcome = { result: unknown } | { refusal: { code: ErrorCode; message: string } };

export default async function run({ task, input }: Call): Promise<Outcome> {
  try {
    // The pool's `run` has already matched the input to the task.
    return { result: await tasks[task](input as never) };
  } catch (error) {
    if (!(error instanceof EvidenceError || error instanceof AppError)) throw error;
    return { refusal: { code: error.code, message: error.message } };
  }
}
