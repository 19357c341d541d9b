import type { Vault } from './protocol';

export type Slot = 'certificate' | 'key';

export const SLOTS: Slot[] = ['certificate', 'key'];

/**
 * The files for each slot. A lone file stays where it was put. Several are told apart by what they
 * hold, so SAT's whole folder can be picked, with its `.req`.
 */
export async function sortFiles(
  files: File[],
  putIn: Slot | null,
  identify: Vault['identify'],
): Promise<Record<Slot, File[]>> {
  if (putIn && files.length === 1) return { certificate: [], key: [], [putIn]: files };

  const kinds = await Promise.all(files.map((file) => identify(file).catch(() => 'unknown')));
  const ofKind = (slot: Slot): File[] => files.filter((_, index) => kinds[index] === slot);
  const sorted = { certificate: ofKind('certificate'), key: ofKind('key') };

  // A file that is neither goes where one is missing, which gets it a message that names it.
  const stray = files.find((_, index) => kinds[index] !== 'certificate' && kinds[index] !== 'key');
  const missing = [putIn, ...SLOTS].find((slot) => slot && sorted[slot].length === 0);
  return stray && missing ? { ...sorted, [missing]: [stray] } : sorted;
}
