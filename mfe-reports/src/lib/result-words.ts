import type { Validity } from '@rubrica/shared/contracts';

/** The automatic result, whatever a reviewer decided afterwards. */
export const RESULT_WORDS: Record<Validity, string> = {
  SUCCESS: 'Superado (SUCCESS)',
  DANGER: 'Dudoso (DANGER)',
  REJECTED: 'No superado (REJECTED)',
};
