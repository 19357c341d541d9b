import { ApiError, CLIENT_ERRORS, toFormData, type DownloadedFile } from '@rubrica/shared/api';
import type {
  CodeSent,
  FielPrepared,
  FillFieldInput,
  GraphicOptions,
  Page,
  PendingDocument,
  ReasonInput,
  SignatureSaved,
  SignerKyc,
  SignerView,
  SigningOptions,
  TokenAnswer,
} from '@rubrica/shared/contracts';
import { askForCode, type CodeAsked } from './ask-for-code';
import { client, TIME_LIMIT_MS } from './client';
import { isUnauthorized } from './problems';

export interface ServedFile {
  file: Blob;
  sha256: string;
}

type WalletSignature = SigningOptions & { sign: string; wallet: string; name?: string };

/** What a verified code allows. */
export interface SignerApi {
  view: () => Promise<SignerView>;
  /** Progress is a fraction from 0 to 1. */
  file: (onProgress?: (fraction: number) => void) => Promise<ServedFile>;
  refresh: () => Promise<string>;
  /** Finds or starts their identity report, and answers its widget while it is in progress. */
  startKyc: () => Promise<SignerKyc>;
  finishKyc: () => Promise<SignerKyc>;
  fillField: (input: FillFieldInput) => Promise<unknown>;
  saveGraphic: (mark: Blob, options: GraphicOptions) => Promise<SignatureSaved>;
  prepareFiel: (cer: Blob, options: SigningOptions) => Promise<FielPrepared>;
  saveFiel: (cer: Blob, options: SigningOptions & { signature: string }) => Promise<SignatureSaved>;
  saveWallet: (signature: WalletSignature) => Promise<SignatureSaved>;
  /** The sheet and the ZIP exist once the document is completed. */
  evidenceSheet: () => Promise<Blob>;
  evidenceZip: () => Promise<Blob>;
  decline: (input: ReasonInput) => Promise<unknown>;
  requestSigningCode: () => Promise<CodeAsked>;
  verifySigningCode: (code: string) => Promise<unknown>;
  /** All that awaits this person at this company, this document included. */
  pending: (page: number, take: number) => Promise<Page<PendingDocument>>;
  /** Answers the token for one of those. */
  exchange: (documentId: string) => Promise<string>;
}

interface SignerApiOptions {
  token: () => string;
  /** The server no longer takes the token. */
  onRefused?: (error: unknown) => void;
}

function signingForm(options: SigningOptions, files: Record<string, Blob>): FormData {
  return toFormData({
    ...options,
    signInAllPages: JSON.stringify(options.signInAllPages),
    geolocation: JSON.stringify(options.geolocation),
    ...files,
  });
}

export function createSignerApi({ token, onRefused }: SignerApiOptions): SignerApi {
  function noteRefusal(error: unknown): never {
    if (isUnauthorized(error)) onRefused?.(error);
    throw error;
  }

  function post<Payload>(path: string, body?: unknown): Promise<Payload> {
    const options = { token: token(), timeoutMs: TIME_LIMIT_MS };
    return client.post<Payload>(`advanced-signature/${path}`, body, options).catch(noteRefusal);
  }

  function get<Payload>(path: string, params?: Record<string, number>): Promise<Payload> {
    const options = { token: token(), timeoutMs: TIME_LIMIT_MS, params };
    return client.get<Payload>(`advanced-signature/${path}`, options).catch(noteRefusal);
  }

  function download(
    name: string,
    onDownloadProgress?: (fraction: number) => void,
  ): Promise<DownloadedFile> {
    const options = { token: token(), onDownloadProgress };
    return client
      .getFile(`advanced-signature/document/signer/invite/${name}`, options)
      .catch(noteRefusal);
  }

  async function file(onProgress?: (fraction: number) => void): Promise<ServedFile> {
    onProgress?.(0);
    const { blob, header } = await download('file', onProgress);
    const sha256 = header('X-Document-Sha256');
    if (!sha256) throw new ApiError('invalid_response', CLIENT_ERRORS.invalid_response);
    return { file: blob, sha256 };
  }

  return {
    view: () => get('document/signer/invite'),
    file,
    saveGraphic: (mark, options) => post('sign/save/graphic', signingForm(options, { file: mark })),
    prepareFiel: (cer, options) => post('sign/prepare/fiel', signingForm(options, { cer })),
    saveFiel: (cer, options) => post('sign/save/fiel', signingForm(options, { cer })),
    saveWallet: (signature) => post('sign/save/blockchain', signature),
    evidenceSheet: async () => (await download('certificate')).blob,
    evidenceZip: async () => (await download('evidence')).blob,
    refresh: async () => (await post<TokenAnswer>('sign/refresh')).token,
    startKyc: () => post('sign/start-kyc'),
    finishKyc: () => post('sign/finish-kyc'),
    fillField: (input) => post('document-field/fill/field', input),
    decline: (input) => post('sign/decline', input),
    requestSigningCode: () => askForCode(() => post<CodeSent>('sign/generate/otp')),
    verifySigningCode: (code) => post('sign/verify/otp', { code }),
    pending: (page, take) => get('sign/pending', { page, take }),
    exchange: async (documentId) =>
      (await post<TokenAnswer>('sign/exchange', { documentId })).token,
  };
}
