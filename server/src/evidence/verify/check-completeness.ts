import { fieldNames } from '../layout';
import { isField, type FormNode } from '../pdf/fields';
import type { Snapshot } from './snapshot';

/** What completeness needs to know of a sound signature. */
export interface Signing {
  snapshot: Snapshot | null;
  field: FormNode | null;
  isTimestamp: boolean;
  isClosing: boolean;
  isTrusted: boolean;
  isTrustedSeal: boolean;
  hasTrustedTime: boolean;
}

export interface Completeness {
  documentId: string | null;
  emptyPlaces: number;
  isPartial: boolean;
}

function checkDocument(id: string, signings: Signing[], places: Set<string>): Completeness {
  const names = fieldNames(id);
  const isSigner = ({ field, isTimestamp }: Signing): boolean =>
    !isTimestamp && names.isSignature(field?.name ?? '');
  const signed = new Set(signings.filter(isSigner).map(({ field }) => field?.name));
  const emptyPlaces = [...places].filter((name) => names.isSignature(name) && !signed.has(name));

  // Anyone can make a timestamp, so where the installation is trusted, the closing one must be too.
  // A document of FIELs alone has no seal of ours, but each of them has our timestamp.
  const isVouched = signings.some(
    (signing) =>
      (signing.isTrustedSeal && signing.snapshot?.documentId === id) ||
      (signing.hasTrustedTime && isSigner(signing)),
  );
  // An outside authority stamps for anyone, so its timestamp closes only after our seal's word.
  const isClosingSeal = (signing: Signing | undefined): boolean =>
    signing?.field?.name === names.closingSeal &&
    (signing.isTrustedSeal || !(isVouched || signing.isTrusted));
  const closing = signings.findIndex(
    ({ field, isTimestamp, isClosing, isTrusted }, index) =>
      isTimestamp &&
      field?.name === names.closing &&
      ((isClosing && (isTrusted || !isVouched)) || isClosingSeal(signings[index - 1])),
  );
  const isClosed = closing >= 0 && closing > signings.findLastIndex(isSigner);
  return {
    documentId: id,
    emptyPlaces: emptyPlaces.length,
    isPartial: emptyPlaces.length > 0 || !isClosed,
  };
}

/**
 * Info may change after a signature, so an id counts if any signed revision had it. A finished file
 * that was uploaded again has two, and the later one names it.
 */
export function checkCompleteness(signings: Signing[], latest: Snapshot | null): Completeness {
  const snapshots = [...signings.map(({ snapshot }) => snapshot), latest].filter(
    (snapshot) => snapshot !== null,
  );
  const places = new Set<string>();
  for (const { nodes } of snapshots) {
    for (const node of nodes.values()) if (isField(node)) places.add(node.name);
  }

  const ids = new Set(snapshots.flatMap(({ documentId }) => documentId ?? []));
  const documents = [...ids].map((id) => checkDocument(id, signings, places));
  const vouched = signings.findLast(({ isTrustedSeal }) => isTrustedSeal)?.snapshot?.documentId;
  return {
    documentId: vouched ?? documents.at(-1)?.documentId ?? null,
    emptyPlaces: documents.reduce((total, { emptyPlaces }) => total + emptyPlaces, 0),
    isPartial: documents.some(({ isPartial }) => isPartial),
  };
}
