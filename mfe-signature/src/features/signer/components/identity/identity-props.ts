import type { ReactNode } from 'react';
import type { SignerView } from '@rubrica/shared/contracts';
import type { SignerApi } from '../../api/signer-api';

export interface IdentityProps {
  api: SignerApi;
  view: SignerView;
  progress: string;
  reloadView: () => Promise<void>;
  onRefused: (error: unknown) => void;
  /** A signer who is verified, and came back to this step, goes on. */
  onDone: () => void;
  /** The other ways out of the step. */
  children: ReactNode;
}
