import { useState } from 'react';
import { isApiError } from '@rubrica/shared/api';
import type { SignerView } from '@rubrica/shared/contracts';
import type { SignerApi } from '../api/signer-api';
import type { Contact } from './channels';
import type { Draft } from './draft';

/** The second code, which a document may ask for between the confirmation and the signature. */
export interface SigningCode {
  isNeeded: boolean;
  contact: Contact;
  /** Null while none is waiting to be typed. */
  resendAt: number | null;
  /** The last request came too soon after another, and sent nothing. */
  wasTooSoon: boolean;
  request: () => Promise<void>;
  verify: (code: string) => Promise<void>;
}

interface SigningCodeOptions {
  api: SignerApi;
  view: SignerView;
  draft: Draft;
  onDraft: (change: Partial<Draft>) => void;
  onView: (view: SignerView) => void;
  onRefused: (error: unknown) => void;
}

export function useSigningCode(options: SigningCodeOptions): SigningCode {
  const { api, view, draft, onDraft, onView, onRefused } = options;
  const [wasTooSoon, setTooSoon] = useState(false);

  function refuse(error: unknown): never {
    const hasMovedOn =
      isApiError(error) && (error.status === 409 || error.code === 'fields_missing');
    if (hasMovedOn) onRefused(error);
    throw error;
  }

  async function request(): Promise<void> {
    const { resendAt, isNew } = await api.requestSigningCode().catch(refuse);
    setTooSoon(!isNew);
    onDraft({ codeResendAt: resendAt });
  }

  async function verify(code: string): Promise<void> {
    try {
      await api.verifySigningCode(code);
    } catch (error) {
      // A try whose answer was lost has used the code up.
      const now = isApiError(error, 'code_invalid') ? await api.view() : null;
      if (now?.signer.signingCode !== 'confirmed') refuse(error);
    }
    setTooSoon(false);
    onDraft({ codeResendAt: null });
    onView({ ...view, signer: { ...view.signer, signingCode: 'confirmed' } });
  }

  return {
    isNeeded: view.signer.signingCode === 'needed',
    contact: view.signer,
    resendAt: draft.codeResendAt,
    wasTooSoon,
    request,
    verify,
  };
}
