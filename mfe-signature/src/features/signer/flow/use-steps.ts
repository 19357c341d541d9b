import { useCallback, useEffect, useState } from 'react';
import { isApiError } from '@rubrica/shared/api';
import type { SignatureSaved, SignerView } from '@rubrica/shared/contracts';
import { isUnverified, problemOf } from '../api/problems';
import type { ServedFile, SignerApi } from '../api/signer-api';
import { useFiel } from '../fiel/use-fiel';
import { currentStep, hasFieldsToFill, stepsOf, type Draft, type Reading } from './draft';
import type { Signature } from './signature';
import { useLoaded, type Loaded } from './use-loaded';
import { useSigningCode } from './use-signing-code';
import { useStepHistory } from './use-step-history';
import { waysOf } from './ways';
import { useWallet } from '../wallet/use-wallet';
import { useWalletListing } from '../wallet/use-wallet-listing';

export interface StepsOptions {
  api: SignerApi;
  view: SignerView;
  draft: Draft;
  onDraft: (change: Partial<Draft>) => void;
  onView: (view: SignerView) => void;
  reloadView: () => Promise<void>;
  /** They signed or declined here, just now. */
  onActed: () => void;
}

type OpenDialog =
  | { name: 'decline' }
  | { name: 'confirm'; signature: Signature }
  | { name: 'signed'; signature: Signature; saved: SignatureSaved };

interface Steps {
  step: ReturnType<typeof currentStep>;
  progress: string;
  served: Loaded<ServedFile>;
  servedFraction: number;
  hasPreview: boolean;
  rereadReason: string | null;
  dialog: OpenDialog | null;
  fiel: ReturnType<typeof useFiel>;
  wallet: ReturnType<typeof useWallet>;
  ways: ReturnType<typeof waysOf>;
  code: ReturnType<typeof useSigningCode>;
  onRead: (reading: Reading) => void;
  goAhead: () => void;
  goBack: () => void;
  decline: () => void;
  confirm: (signature: Signature) => void;
  closeDialog: () => void;
  /** Asks again which ways of signing there are. */
  recheck: () => Promise<void>;
  onRefused: (error: unknown) => void;
  onSigned: (signature: Signature, saved: SignatureSaved) => void;
  finish: (saved: SignatureSaved) => void;
}

/** Where a signer is among the steps, and every move from one to another. */
export function useSteps(options: StepsOptions): Steps {
  const { api, view, draft, onDraft, onView, reloadView, onActed } = options;
  const step = currentStep(view, draft);
  const steps = stepsOf(view);
  const position = steps.indexOf(step);
  const progress = `Paso ${position + 1} de ${steps.length}`;
  const [servedFraction, setServedFraction] = useState(0);
  const loadFile = useCallback(() => api.file(setServedFraction), [api]);
  const hasPreview = step === 'fields' && draft.reading?.viewer === 'shown';
  const served = useLoaded(loadFile, { isWanted: step === 'read' || hasPreview });
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  const [rereadReason, setRereadReason] = useState<string | null>(null);
  // Held above the steps, so that reading a changed document again leaves them open.
  const fiel = useFiel();
  const wallet = useWallet();
  const listing = useWalletListing();
  const ways = waysOf(view, listing.isListed);

  // The document may close between reading its state and asking for its file.
  useEffect(() => {
    if (isApiError(served.error, 'document_closed')) void reloadView();
  }, [served.error, reloadView]);

  useStepHistory(position, (wanted) => {
    // Back closes an open dialog and no more. After the last one there is no step to stay on.
    if (dialog) return dialog.name === 'signed';
    const asked = steps[wanted];
    if (!asked || currentStep(view, { ...draft, step: asked }) !== asked) return false;
    onDraft({ step: asked });
    return true;
  });

  const goBack = (): void => onDraft({ step: steps[position - 1] ?? 'read' });
  const stepAhead = hasFieldsToFill(view, draft) ? 'fields' : 'mark';
  const decline = (): void => setDialog({ name: 'decline' });
  const closeDialog = (): void => setDialog(null);

  /** A refusal means that the document moved on, so the page catches up with it. */
  const onRefused = (error: unknown): void => {
    if (isApiError(error, 'document_changed', 'document_unread')) {
      served.replace(null);
      onDraft({ step: 'read', reading: null });
      setRereadReason(problemOf(error));
      closeDialog();
    }
    if (isApiError(error, 'fields_missing') || isUnverified(error)) closeDialog();
    void reloadView();
  };

  const code = useSigningCode({ api, view, draft, onDraft, onView, onRefused });

  /** Shows the outcome from the answer in hand, in case the connection drops again. */
  const finish = ({ status, signedAt }: SignatureSaved): void => {
    onActed();
    onView({
      ...view,
      document: { ...view.document, status, signedCount: view.document.signedCount + 1 },
      signer: { ...view.signer, status: 'signed', signedAt },
    });
    void reloadView();
  };

  /** Another tab, or a try whose answer was lost, may have signed with a different mark. */
  const onSigned = (signature: Signature, saved: SignatureSaved): void => {
    fiel.close();
    if (saved.isThisMark) setDialog({ name: 'signed', signature, saved });
    else finish(saved);
  };

  return {
    step,
    progress,
    served,
    servedFraction,
    hasPreview,
    rereadReason,
    dialog,
    fiel,
    wallet,
    ways,
    code,
    onRead(reading) {
      setRereadReason(null);
      onDraft({ reading, fieldKey: null, step: stepAhead });
    },
    goAhead: () => onDraft({ step: stepAhead }),
    goBack,
    decline,
    confirm: (signature) => setDialog({ name: 'confirm', signature }),
    closeDialog,
    recheck: async () => void (await Promise.all([reloadView(), listing.recheck()])),
    onRefused,
    onSigned,
    finish,
  };
}
