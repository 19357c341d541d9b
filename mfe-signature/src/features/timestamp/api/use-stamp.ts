import { useRef } from 'react';
import { contractsApi } from '@rubrica/shared/api';
import type { Stamp } from '@rubrica/shared/contracts';
import { randomKey } from '@rubrica/shared/sending';
import { hashFile } from '../../../lib/hashing/hash-file';
import { useHashingTask, type HashingTask } from '../../../lib/hashing/use-hashing-task';

export interface StampedFile {
  fileName: string;
  stamp: Stamp;
}

/** Sends only the hash. Starting again with the same file neither reads nor stamps it twice. */
export function useStamp(): HashingTask<File, StampedFile> {
  const last = useRef<{ file: File; hash: string; key: string }>(null);

  return useHashingTask(async (file: File, controls) => {
    if (last.current?.file !== file) {
      last.current = { file, hash: await hashFile(file, controls), key: randomKey() };
    }
    controls.onProgress(1);
    const { hash, key } = last.current;
    const headers = { 'Idempotency-Key': key };
    const stamp = await contractsApi.post<Stamp>('timestamp', { hash }, { headers });
    return { fileName: file.name, stamp };
  });
}
