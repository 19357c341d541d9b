import { recoverWallet } from '../wallet/recover-wallet';
import type { ByteRange, RangeReader } from './byte-range';
import type { Statement } from './read-statement';

interface Position {
  /** Of the seal that carries the proof. */
  range: ByteRange;
  /** Where the signature before it ends. */
  previousEnd: number;
}

/** The address whose key signed this very file, as it was just before this step. Null if none did. */
export function checkWallet(
  { wallet, servedSha256 }: Statement,
  { range, previousEnd }: Position,
  reader: RangeReader,
): string | null {
  if (!wallet) return null;
  const { address, signature, servedLength: length } = wallet;
  const isBefore =
    Number.isInteger(length) && length > 0 && length >= previousEnd && length < range.gapStart;
  if (!isBefore || reader.hashUpTo('sha256', length).digest('hex') !== servedSha256) return null;
  return recoverWallet(servedSha256, signature)?.wallet === address ? address : null;
}
