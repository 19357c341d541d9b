import { PDF } from '@libpdf/core';
import { view } from '../bytes';
import { Name, PdfError, Stream, Text, isDict, mapLeaves, type Ref, type Value } from './objects';
import type { Source } from './source';

type Handler = NonNullable<PDF['context']['info']['securityHandler']>;

async function openHandler(bytes: Buffer): Promise<Handler | null> {
  try {
    const { securityHandler } = (await PDF.load(bytes)).context.info;
    return securityHandler?.isAuthenticated ? securityHandler : null;
  } catch {
    // The library throws on schemes it lacks, and when the catalog is among the encrypted objects.
    return null;
  }
}

function decrypt(handler: Handler, value: Value, { number, generation }: Ref): Value {
  // A signature's contents are never encrypted, and its other strings only inform.
  if (isDict(value) && value.has('ByteRange')) return value;
  const plain = mapLeaves(value, (leaf) => {
    if (!(leaf instanceof Text)) return leaf;
    try {
      return new Text(view(handler.decryptString(leaf.bytes, number, generation)));
    } catch {
      // Some producers leave a few strings unencrypted.
      return leaf;
    }
  });
  if (!(plain instanceof Stream)) return plain;
  const type = plain.dict.get('Type');
  if (!handler.shouldEncryptStream(type instanceof Name ? type.value : undefined)) return plain;
  try {
    return new Stream(plain.dict, handler.decryptStream(plain.data, number, generation));
  } catch (cause) {
    throw new PdfError(`Stream ${number} does not decrypt`, { cause });
  }
}

/** Makes an encrypted source readable if it opens without a password, and says whether it does. */
export async function unlock(source: Source): Promise<boolean> {
  const handler = await openHandler(source.bytes.subarray(source.origin));
  if (!handler) return false;
  source.objects.clear();
  source.decrypt = (value, owner) => decrypt(handler, value, owner);
  return true;
}
