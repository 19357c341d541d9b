import { EvidenceError } from '../evidence-error';
import { FIELD_FLAGS, flagsOf } from '../pdf/fields';
import type { Source } from '../pdf/source';
import { RangeReader, contentsOf } from '../verify/byte-range';
import { checkSignature } from '../verify/check-signature';
import { findSignatures } from '../verify/find-signatures';
import { coveredPages, laterPlaces, showsSomething, type Place } from '../verify/later-places';

/** Refuses new places on a signed file that, once everyone has signed, would make it `modified`. */
export function checkRoom(source: Source, added: Place[]): void {
  if (added.length === 0) return;
  const { signatures, latest } = findSignatures(source);
  const reader = new RangeReader(source.bytes);
  const first = signatures.find(
    ({ range }) =>
      !checkSignature(contentsOf(source.bytes, range), reader.contentOf(range))
        ?.isDocumentTimestamp,
  );
  if (!first?.snapshot || !latest) return;

  const { file, tree } = latest;
  const taken = laterPlaces(first.snapshot, latest).filter(
    ({ field }) => showsSomething(file, field) || !(flagsOf(file, field) & FIELD_FLAGS.readOnly),
  );
  const [page] = coveredPages([...taken, ...added], tree.pages);
  if (page === undefined) return;
  throw new EvidenceError(
    'place_invalid',
    `El PDF ya venía firmado, y los recuadros añadidos ocuparían más de la mitad de la página ${page}. ` +
      'Usa menos recuadros o más pequeños',
  );
}
