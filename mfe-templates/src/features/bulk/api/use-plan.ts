import {
  contractsApi,
  isApiError,
  queryClient,
  useMutation,
  type UseMutationResult,
} from '@rubrica/shared/api';
import type { Bulk, BulkPlan } from '@rubrica/shared/contracts';
import { useEffect, useRef, useState } from 'react';
import { BULKS, keepBulk, refreshBulk } from './use-bulk';
import { TEMPLATE_KEY } from './use-templates';

/** Each save checks every row again, so one that typing is about to outdate is not sent. */
const TYPING_PAUSE_MS = 300;

export async function savePlan(id: string, { mapping, options }: BulkPlan): Promise<Bulk> {
  const bulk = await contractsApi.put<Bulk>(`${BULKS}/${id}`, { mapping, options });
  await keepBulk(bulk);
  return bulk;
}

export interface PlanEditor {
  plan: BulkPlan;
  /** The server has this plan, so the rows and their counts are about it. */
  isSaved: boolean;
  error: Error | null;
  change: (change: Partial<BulkPlan>) => void;
}

/** A draft's mapping and options, which are saved as they change, even after leaving the screen. */
export function usePlan(bulk: Bulk): PlanEditor {
  const [unsaved, setUnsaved] = useState<BulkPlan>();
  const newest = useRef<BulkPlan>(undefined);
  const plan = unsaved ?? { mapping: bulk.mapping, options: bulk.options };

  const { mutate, error } = useMutation({
    // One at a time, in order.
    scope: { id: `bulk-${bulk.id}` },
    async mutationFn(wanted: BulkPlan) {
      if (wanted === newest.current) await new Promise((done) => setTimeout(done, TYPING_PAUSE_MS));
      if (wanted === newest.current) await savePlan(bulk.id, wanted);
    },
    onSuccess: (_, saved) => setUnsaved((current) => (current === saved ? undefined : current)),
    onError: (failure) => (isApiError(failure, 'bulk_started') ? refreshBulk(bulk.id) : undefined),
  });

  const isSaved = unsaved === undefined;
  useEffect(() => {
    if (isSaved) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isSaved]);

  function change(part: Partial<BulkPlan>): void {
    const { mapping, options } = { ...plan, ...part };
    // A save may have brought a newer template, which lacks some targets.
    const known = Object.entries(mapping).filter(([id]) => bulk.targets.some((it) => it.id === id));
    newest.current = { mapping: Object.fromEntries(known), options };
    setUnsaved(newest.current);
    mutate(newest.current);
  }

  return { plan, isSaved, error, change };
}

/** Starts a draft. If its template was edited, it checks the rows again and sends nothing. */
export function useStart(
  bulk: Bulk,
  onTemplateChanged: () => void,
): UseMutationResult<void, Error, void> {
  return useMutation({
    async mutationFn() {
      const skipInvalid = bulk.counts.invalid > 0;
      try {
        const terms = { skipInvalid, expectedCount: bulk.counts.ready };
        await keepBulk(await contractsApi.post<Bulk>(`${BULKS}/${bulk.id}/start`, terms));
        scrollTo(0, 0);
      } catch (error) {
        if (!isApiError(error, 'template_changed')) throw error;
        await savePlan(bulk.id, bulk);
        await queryClient.invalidateQueries({ queryKey: TEMPLATE_KEY });
        onTemplateChanged();
      }
    },
    // It may have started, and only the answer been lost.
    onError: () => refreshBulk(bulk.id),
  });
}
