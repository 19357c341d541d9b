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
  writeReceipt,
  writeReport,
} from '../../evidence';
import { AppError } from '../errors';
import { readSheet } from '../sheets/read-sheet';
import { normalizeLogo } from './normalize-logo';
import { taskRunner } from './run-task';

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
  writeReceipt,
  writeReport,
};

export type Tasks = typeof tasks;

export default taskRunner(tasks, [EvidenceError, FielError, AppError]);
