import type { Change, Integrity, Verification } from '@rubrica/shared/contracts';
import { isEmpty, type FormNode } from '../pdf/fields';
import type { Source } from '../pdf/source';
import type { Anchor } from '../pki/anchors';
import { TrustStore } from '../pki/trust-store';
import { BROKEN, attributeSignature, type Attribution } from './attribute-signature';
import { RangeReader, contentsOf } from './byte-range';
import { checkAppended } from './check-appended';
import { checkCompleteness } from './check-completeness';
import { checkSignature, type SoundSignature } from './check-signature';
import { checkWallet } from './check-wallet';
import { compareRevisions, type StepResult } from './compare-revisions';
import { findAdditions } from './find-additions';
import type { Findings, FoundSignature } from './find-signatures';
import { readStatement } from './read-statement';
import { unlessDamaged, type Snapshot } from './snapshot';
import type { Step } from './step';

export interface Scrutiny {
  anchors: Anchor[];
  now: Date;
  /** Asks whether the file could verify once we extend it, so trailing space is between revisions. */
  isUpload?: boolean;
  /** A seal counts whoever made it. Only for a first look at an upload, with no anchors at hand. */
  takesAnySeal?: boolean;
}

type Checked = FoundSignature & Attribution & { sound: SoundSignature };

const MAX_CHANGES = 50;

function endingOf(signature: Checked | undefined, scrutiny: Scrutiny): Step['ending'] {
  if (!signature) return 'nothing';
  if (signature.sound.isDocumentTimestamp) return 'timestamp';
  const isSeal = scrutiny.takesAnySeal ? signature.claimsSeal : signature.isTrustedSeal;
  return isSeal ? 'seal' : 'signature';
}

function onlyChange(kind: Change['kind']): StepResult {
  return { changes: [{ kind, page: null }], pages: [] };
}

function checkStep(step: Step, next: Checked | undefined, scrutiny: Scrutiny): StepResult {
  let result = compareRevisions(step);
  const isDoubtedSeal = next?.claimsSeal === true && step.ending === 'signature';
  if (isDoubtedSeal && result.changes.length > 0) {
    const ifTrusted = compareRevisions({ ...step, ending: 'seal' });
    if (ifTrusted.changes.length === 0) result = onlyChange('untrusted_seal');
  }
  const allowsPadding = next !== undefined || scrutiny.isUpload === true;
  const fault = checkAppended(step.before.file, step.after.file, allowsPadding);
  if (fault) result.changes.push({ kind: fault, page: null });
  return result;
}

/** Compares each signed revision with the next, and the last with the whole file. */
function findChanges(
  signatures: Checked[],
  latest: Snapshot | null,
  length: number,
  scrutiny: Scrutiny,
): Change[] {
  let isOurs = false;
  return signatures.flatMap(({ snapshot: before, range }, index) => {
    const next = signatures[index + 1];
    if (!next && range.end === length) return [];
    const after = next ? next.snapshot : latest;
    isOurs ||= Boolean(before?.documentId ?? after?.documentId);

    const ending = { ending: endingOf(next, scrutiny), field: next?.field ?? null, isOurs };
    const checked =
      before &&
      after &&
      unlessDamaged(() => checkStep({ before, after, ...ending }, next, scrutiny));
    const { changes, pages } = checked ?? onlyChange('structure');
    next?.report.pages.push(...pages);
    before?.file.release();
    return changes.map((change) => ({ ...change, afterSignature: index + 1 }));
  });
}

/** Doubts about a seal go last, so that a long run of them cannot hide a real change. */
function firstChanges(changes: Change[]): Change[] {
  const rank = ({ kind }: Change): number => Number(kind === 'untrusted_seal');
  return changes.toSorted((a, b) => rank(a) - rank(b)).slice(0, MAX_CHANGES);
}

function integrityOf(count: number, isBroken: boolean, changes: Change[]): Integrity {
  if (count === 0) return 'unsigned';
  if (isBroken) return 'broken';
  return changes.length > 0 ? 'modified' : 'intact';
}

/** Answers integrity, completeness and trust for the signatures that were found. */
export function examine(source: Source, findings: Findings, scrutiny: Scrutiny): Verification {
  const { bytes } = source;
  const reader = new RangeReader(bytes);
  const sounds = findings.signatures.map(({ range }) =>
    checkSignature(contentsOf(bytes, range), reader.contentOf(range)),
  );
  const embedded = sounds.flatMap((sound) => sound?.certificates ?? []);
  const trust = new TrustStore(scrutiny.anchors, embedded);
  const prefixes = new RangeReader(bytes);
  const checked = findings.signatures.map((found, index): Checked | null => {
    const sound = sounds[index];
    if (!sound) return null;
    const attribution = attributeSignature(found, sound, trust, scrutiny.now);
    const statement = readStatement(found);
    if (statement?.kind === 'block_chain') {
      const previousEnd = findings.signatures[index - 1]?.range.end ?? 0;
      const wallet = checkWallet(statement, { range: found.range, previousEnd }, prefixes);
      // Not even a trusted seal's word stands in for the wallet's own.
      if (!wallet) return null;
      attribution.report.wallet = wallet;
    }
    attribution.report.pages = unlessDamaged(() => pagesOfSignature(found)) ?? [];
    return { ...found, ...attribution, sound };
  });

  const valid = checked.filter((signature) => signature !== null);
  const isBroken = findings.unreadable > 0 || valid.length < checked.length;
  const { latest } = findings;
  const changes = isBroken ? [] : findChanges(valid, latest, bytes.length, scrutiny);
  const added = latest && !isBroken ? unlessDamaged(() => findAdditions(valid, latest)) : null;
  changes.push(...(added?.changes ?? []));
  const signatures = [...checked, ...Array<null>(findings.unreadable).fill(null)]
    .map((signature) => signature?.report ?? BROKEN)
    .map((report) => ({ ...report, pages: [...new Set(report.pages)].sort((a, b) => a - b) }));
  const { documentId, emptyPlaces, isPartial } = checkCompleteness(
    valid.map(({ snapshot, field, sound, report, isTrustedSeal }) => ({
      snapshot,
      field,
      isTimestamp: sound.isDocumentTimestamp,
      isClosing: sound.isDocumentTimestamp && sound.timestamp?.isClosing === true,
      isTrusted: report.trusted,
      isTrustedSeal,
      hasTrustedTime: report.timeSource === 'trusted_timestamp',
    })),
    findings.readable,
  );

  return {
    integrity: integrityOf(signatures.length, isBroken, changes),
    complete: signatures.length > 0 && !isBroken && !isPartial,
    known: false,
    trusted: signatures.length > 0 && signatures.every(({ trusted }) => trusted),
    sha256: reader.hashUpTo('sha256', bytes.length).digest('hex'),
    signatures,
    changes: firstChanges(changes),
    additions: added?.additions ?? [],
    documentId,
    emptyPlaces,
    sheetOf: valid[0]?.sheetOf ?? null,
  };
}

/** Ours also shows in the fields named after it, which matters when no earlier step reveals them. */
function pagesOfSignature({ snapshot, field }: FoundSignature): number[] {
  if (!snapshot || !field) return [];
  const isCompanion = (node: FormNode): boolean =>
    node.name.startsWith(`${field.name}-`) && !isEmpty(snapshot.file, node);
  const companions = snapshot.documentId ? [...snapshot.nodes.values()].filter(isCompanion) : [];
  return [field, ...companions].flatMap((node) => snapshot.visiblePagesOf(node));
}
