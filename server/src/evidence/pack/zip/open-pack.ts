import { EVIDENCE_MEMBERS, LIMITS } from '@rubrica/shared/contracts';
import { view } from '../../bytes';
import { EvidenceError } from '../../evidence-error';
import type { Members } from '../members';
import { NAMESPACE } from '../xml/canonical';
import { readZip, type ZipEntry } from './read-zip';

export interface Pack {
  /** By their names in the pack's own folder. One that does not inflate is empty. */
  members: Members;
  /** Names that come more than once. */
  repeated: string[];
}

const { xml, sheet, audit, pdf } = EVIDENCE_MEMBERS;
const TELLING_NAMES = new Set<string>([xml, sheet, audit, pdf]);

function isFolder(entry: ZipEntry): boolean {
  return entry.name.endsWith('/') && entry.size === 0 && entry.read() !== null;
}

/** The folder that holds most of our names, and the one nearest the top if several do. */
function findFolder(files: ZipEntry[]): { folder: string; known: number } {
  const found = new Map<string, Set<string>>();
  for (const { name } of files) {
    const folder = name.slice(0, name.lastIndexOf('/') + 1);
    const base = name.slice(folder.length);
    if (TELLING_NAMES.has(base))
      found.set(folder, (found.get(folder) ?? new Set<string>()).add(base));
  }
  const [best] = [...found]
    .map(([folder, names]) => ({ folder, known: names.size }))
    .sort((a, b) => b.known - a.known || a.folder.length - b.folder.length);
  if (!best) throw new EvidenceError('not_evidence');
  return best;
}

/** Reads an evidence ZIP however it was packed again. Throws for an unreadable or a foreign one. */
export function openPack(zip: Uint8Array): Pack {
  if (zip.length === 0) throw new EvidenceError('file_empty');
  if (view(zip).toString('latin1', 0, 2) !== 'PK') {
    throw new EvidenceError('not_evidence', 'El archivo no es un ZIP');
  }
  const files = readZip(zip)
    .map((entry) => ({ ...entry, name: entry.name.replaceAll('\\', '/') }))
    .filter((entry) => !isFolder(entry));
  const { folder, known } = findFolder(files);
  if (files.reduce((total, { size }) => total + size, 0) > LIMITS.evidenceBytes) {
    throw new EvidenceError('zip_damaged', 'El ZIP es demasiado grande al descomprimirse');
  }

  const members = new Map<string, Buffer>();
  const repeated = new Set<string>();
  for (const file of files) {
    const data = file.read() ?? Buffer.alloc(0);
    const name = file.name.startsWith(folder) ? file.name.slice(folder.length) : `../${file.name}`;
    if (members.has(name)) repeated.add(name);
    else members.set(name, data);
  }
  // Anyone's ZIP can have a `certificado.xml` or a `documento-firmado.pdf`.
  if (known < 2 && !members.get(xml)?.includes(NAMESPACE)) throw new EvidenceError('not_evidence');
  return { members, repeated: [...repeated] };
}
