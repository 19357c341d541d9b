import { contractsApi } from '@rubrica/shared/api';
import type { StampsFound } from '@rubrica/shared/contracts';
import { hashFile } from '../../../lib/hashing/hash-file';
import { useHashingTask, type HashingTask } from '../../../lib/hashing/use-hashing-task';

export function useFindStamps(): HashingTask<File, StampsFound & { fileName: string }> {
  return useHashingTask(async (file: File, controls) => {
    const hash = await hashFile(file, controls);
    const options = { token: null, signal: controls.signal };
    const found = await contractsApi.post<StampsFound>('timestamp/verify', { hash }, options);
    return { ...found, fileName: file.name };
  });
}
