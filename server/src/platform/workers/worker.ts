import type { ErrorCode } from '@rubrica/shared/contracts';
import { FielError } from '@rubrica/shared/contracts/fiel-files';
import {
  addGraphicSignature,
  addWalletSignature,
  assembleEvidence,
  buildEvidence,
  checkFiel,
  checkLetterhead,
  checkText,
  checkToken,
  completeDocument,
  EvidenceError,
  findIllegible,
  findUndrawable,
  finishFielSignature,
  inspectUpload,
  normalizeMark,
  prepareDocument,
  prepareFielSignature,
  readSignIn,
  reserveCompletion,
  verifyEvidence,
  verifyPdf,
} from '../../evidence';
import { AppError } from '../errors';
import { readSheet } from '../sheets/read-sheet';
import { normalizeLogo } from './normalize-logo';

const tasks = {
  addGraphicSignature,
  addWalletSignature,
  assembleEvidence,
  buildEvidence,
  checkFiel,
  checkLetterhead,
  checkText,
  checkToken,
  completeDocument,
  findIllegible,
  findUndrawable,
  finishFielSignature,
  inspectUpload,
  normalizeLogo,
  normalizeMark,
  prepareDocument,
  prepareFielSignature,
  readSheet,
  readSignIn,
  reserveCompletion,
  verifyEvidence,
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
    const isRefusal =
      error instanceof EvidenceError || error instanceof FielError || error instanceof AppError;
    if (!isRefusal) throw error;
    return { refusal: { code: error.code, message: error.message } };
  }
}
