import { ApiError, CLIENT_ERRORS, toFormData } from '@rubrica/shared/api';
import type {
  FillFieldInput,
  GraphicOptions,
  ReasonInput,
  SignatureSaved,
  SignerView,
  TokenAnswer,
} from '@rubrica/shared/contracts';
import { client, TIME_LIMIT_MS } from './client';
import { isUnauthorized } from './problems';

export interface ServedFile {
  file: Blob;
  sha256: string;
}

/** What a verified code allows. */
export interface SignerApi {
  view: () => Promise<SignerView>;
  /** Progress is a fraction from 0 to 1. */
  file: (onProgress?: (fraction: number) => void) => Promise<ServedFile>;
  refresh: () => Promise<string>;
  fillField: (input: FillFieldInput) => Promise<unknown>;
  saveGraphic: (mark: Blob, options: GraphicOptions) => Promise<SignatureSaved>;
  decline: (input: ReasonInput) => Promise<unknown>;
}

interface SignerApiOptions {
  token: () => string;
  /** The server no longer takes the token. */
  onRefused: () => void;
}

export function createSignerApi({ token, onRefused }: SignerApiOptions): SignerApi {
  function noteRefusal(error: unknown): never {
    if (isUnauthorized(error)) onRefused();
    throw error;
  }

  function post<Payload>(path: string, body?: unknown): Promise<Payload> {
    const options = { token: token(), timeoutMs: TIME_LIMIT_MS };
    return client.post<Payload>(`advanced-signature/${path}`, body, options).catch(noteRefusal);
  }

  function view(): Promise<SignerView> {
    const options = { token: token(), timeoutMs: TIME_LIMIT_MS };
    return client
      .get<SignerView>('advanced-signature/document/signer/invite', options)
      .catch(noteRefusal);
  }

  async function file(onDownloadProgress?: (fraction: number) => void): Promise<ServedFile> {
    const { blob, header } = await client
      .getFile('advanced-signature/document/signer/invite/file', {
        token: token(),
        onDownloadProgress,
      })
      .catch(noteRefusal);
    const sha256 = header('X-Document-Sha256');
    if (!sha256) throw new ApiError('invalid_response', CLIENT_ERRORS.invalid_response);
    return { file: blob, sha256 };
  }

  function saveGraphic(mark: Blob, options: GraphicOptions): Promise<SignatureSaved> {
    const form = toFormData({
      ...options,
      signInAllPages: JSON.stringify(options.signInAllPages),
      geolocation: JSON.stringify(options.geolocation),
      file: mark,
    });
    return post('sign/save/graphic', form);
  }

  return {
    view,
    file,
    saveGraphic,
    refresh: async () => (await post<TokenAnswer>('sign/refresh')).token,
    fillField: (input) => post('document-field/fill/field', input),
    decline: (input) => post('sign/decline', input),
  };
}
