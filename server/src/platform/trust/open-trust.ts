import type { Registry } from '@rubrica/shared/contracts';
import {
  isUnderPinnedRoot,
  PINNED_ANCHORS,
  SAT_ROOTS,
  TrustStore,
  type Anchor,
} from '../../evidence';
import type { Config } from '../config/load-config';
import { dataFolder } from '../data-folder';
import type { Db } from '../database/database';
import { writeDurably } from '../storage/write-durably';
import { readTrustDir } from './read-certificate-files';
import { trustedCertificates } from './tables';

type FielAuthorities = Registry['installation']['fielAuthorities'];

/** Whom this installation trusts. An import counts at once, with no restart. */
export interface Trust {
  /** Its own, the pinned ones, the imported ones and those of `RUBRICA_TRUST_DIR`. */
  anchors(): Promise<Anchor[]>;
  imported(): Promise<Anchor[]>;
  fromFolder: Anchor[];
  fielAuthorities(): Promise<FielAuthorities>;
  /** A public copy, so that `rubrica verify` trusts the same without opening the database. */
  writeCopy(): Promise<void>;
}

/** A root alone signs no FIEL, so SAT's count once an authority under one is there. */
function classify(anchors: Anchor[]): FielAuthorities {
  const store = new TrustStore(anchors, []);
  const hasSat = store.installed.some(
    (it) => !SAT_ROOTS.includes(it.fingerprint) && isUnderPinnedRoot(it, 'fiel', store),
  );
  if (hasSat) return 'sat';
  return anchors.some(({ fingerprint }) => !SAT_ROOTS.includes(fingerprint)) ? 'other' : 'none';
}

export async function openTrust(db: Db, config: Config, own: Anchor[]): Promise<Trust> {
  const fromFolder = await readTrustDir(config.trustDir);
  const { fingerprint, purpose, certificate, createdAt } = trustedCertificates;
  const imported = (): Promise<Anchor[]> =>
    db
      .select({ fingerprint, purpose, certificate })
      .from(trustedCertificates)
      .orderBy(createdAt, fingerprint);
  const installed = async (): Promise<Anchor[]> => [...(await imported()), ...fromFolder];
  // Every page load asks, and the answer takes a signature check for each authority.
  let last: { key: string; answer: FielAuthorities } | undefined;

  return {
    imported,
    fromFolder,
    anchors: async () => [...own, ...PINNED_ANCHORS, ...(await installed())],

    async fielAuthorities() {
      const anchors = (await installed()).filter((anchor) => anchor.purpose === 'fiel');
      const key = anchors.map((anchor) => anchor.fingerprint).join();
      if (last?.key !== key) last = { key, answer: classify(anchors) };
      return last.answer;
    },

    async writeCopy() {
      const text = JSON.stringify(await installed(), null, 2);
      await writeDurably(dataFolder(config).anchors, Buffer.from(text));
    },
  };
}
