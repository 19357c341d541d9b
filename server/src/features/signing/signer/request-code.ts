import type { Client } from '../../../platform/http/client';
import type { Platform } from '../../../platform/platform';
import { changeDocument } from '../change-document';
import { issueCode } from '../codes/signer-codes';
import type { AssignedSigner } from '../load-document';
import { scopeOf } from './guards';

export function requestCode(
  platform: Platform,
  signer: AssignedSigner,
  client: Client,
): Promise<void> {
  return changeDocument(platform, scopeOf(signer), (change) =>
    issueCode(change, { platform, signer, purpose: 'access', client }),
  );
}
