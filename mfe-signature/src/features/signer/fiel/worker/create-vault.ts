import type { FielHolder } from '@rubrica/shared/contracts';
import {
  checkFielInDate,
  checkFielKeyFile,
  FielError,
  identifyFielFile,
  openFielKey,
  readFielCertificate,
  type FielCertificate,
} from '@rubrica/shared/contracts/fiel-files';
import type { Vault } from '../protocol';
import { bytesOf, toBase64, type Bytes } from './bytes';
import { checkPreparation } from './check-preparation';
import { importKey, signWith } from './import-key';

/** More than any FIEL's file, so that a video picked by mistake is refused without being read. */
const READ_AT_MOST = 100_000;

const UNREADABLE = 'No pudimos leer ese archivo. Guárdalo en este dispositivo y elígelo de nuevo';
const NOT_WHAT_WAS_SHOWN =
  'No firmamos: lo que el servidor pidió firmar no corresponde al documento que leíste. Avisa a quien te lo envió';

function read(file: Blob): Promise<Bytes> {
  return bytesOf(file.slice(0, READ_AT_MOST)).catch(() => {
    throw new FielError('file_missing', UNREADABLE);
  });
}

function dateProblemOf(holder: FielHolder): string | null {
  try {
    checkFielInDate(holder, new Date());
    return null;
  } catch (error) {
    if (error instanceof FielError) return error.message;
    throw error;
  }
}

/** Files are read when they are picked, because a phone may withdraw its leave to read them. */
export function createVault(): Vault {
  let certificate: FielCertificate | null = null;
  let keyFile: Bytes | null = null;
  let key: CryptoKey | null = null;

  return {
    identify: async (file) => identifyFielFile(await read(file)),

    async takeCertificate(file) {
      certificate = key = null;
      certificate = readFielCertificate(await read(file));
      const { der, holder } = certificate;
      return { der, holder, dateProblem: dateProblemOf(holder) };
    },

    async takeKey(file) {
      keyFile = key = null;
      const bytes = await read(file);
      checkFielKeyFile(bytes);
      keyFile = bytes;
    },

    async unlock(password) {
      if (!certificate || !keyFile) throw new FielError('file_missing');
      key = await importKey(openFielKey(keyFile, password), certificate.publicKey);
      keyFile = null;
    },

    async sign(request) {
      if (!certificate || !key) throw new FielError('file_missing');
      const attributes = await checkPreparation(request, certificate.der);
      if (!attributes) throw new FielError('invalid_input', NOT_WHAT_WAS_SHOWN);
      return toBase64(await signWith(key, attributes));
    },
  };
}
