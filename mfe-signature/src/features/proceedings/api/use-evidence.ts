import { useEffect, useRef } from 'react';
import {
  clientError,
  contractsApi,
  errorMessage,
  isApiError,
  saveFile,
  useMutation,
} from '@rubrica/shared/api';
import type { ProceedingSummary } from '@rubrica/shared/contracts';
import { showAlert } from '@rubrica/shared/ui';
import { fileNameFor } from '../../../lib/pdf-file-name';
import { PROCEEDING_API } from '../../../lib/proceedings/proceeding-api';

/** A ZIP with no comment ends in this record. */
const ZIP_END = { signature: 0x06054b50, bytes: 22 };

export interface EvidenceDownload {
  start: () => void;
  cancel: () => void;
  isWorking: boolean;
  problem: string | undefined;
}

/** The answer has no length, so behind some proxies a cut one ends like a whole one. */
async function isWholeZip(blob: Blob): Promise<boolean> {
  if (blob.size < ZIP_END.bytes) return false;
  const end = new DataView(await blob.slice(-ZIP_END.bytes).arrayBuffer());
  return end.getUint32(0, true) === ZIP_END.signature;
}

function problemOf(error: Error | null): string | undefined {
  if (!error || isApiError(error, 'aborted')) return undefined;
  return isApiError(error, 'network', 'timeout')
    ? 'La descarga se cortó antes de terminar, y no guardamos un archivo incompleto.'
    : errorMessage(error);
}

/** The download goes on after the page is left, and a failure is then an alert. */
export function useEvidence({ id, name }: ProceedingSummary): EvidenceDownload {
  const controller = useRef<AbortController>(null);
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  const { mutate, isPending, error } = useMutation({
    async mutationFn() {
      controller.current = new AbortController();
      const { signal } = controller.current;
      const { blob } = await contractsApi.getFile(`${PROCEEDING_API}/${id}/evidence`, { signal });
      if (!(await isWholeZip(blob))) throw clientError('network');
      saveFile(blob, fileNameFor(name, ' (expediente).zip'));
    },
    onError(failure) {
      const problem = problemOf(failure);
      if (problem && !isShown.current) showAlert('error', `Evidencia de «${name}»: ${problem}`);
    },
  });

  return {
    start: () => mutate(),
    cancel: () => controller.current?.abort(),
    isWorking: isPending,
    problem: problemOf(error),
  };
}
