import type { Addition, Change, ChangeKind } from './verification';

const CHANGES: Record<ChangeKind, string> = {
  content: 'cambió el contenido',
  font: 'cambió una fuente',
  page_setup: 'cambió el tamaño, el giro u otro ajuste',
  pages: 'se añadieron, quitaron o movieron páginas',
  annotation: 'se añadió, quitó o cambió un elemento superpuesto',
  field_value: 'cambió el valor de un campo',
  field: 'se quitó, movió o cambió un campo',
  field_added: 'se añadió un campo',
  untrusted_seal: 'un sello que no es de confianza añadió campos',
  page_covered: 'lo añadido llegó a ocupar más de la mitad del espacio',
  form: 'cambió la configuración del formulario',
  document: 'cambió la configuración del documento',
  forbidden: 'se hicieron cambios que el documento certificado prohíbe',
  structure: 'se añadió una parte que no se puede leer con certeza',
  stray_bytes: 'se añadieron datos ajenos al documento',
};

const ADDITIONS: Record<Addition['kind'], string> = {
  text: 'se añadió texto',
  signature: 'se añadió al menos una firma visible',
};

const MAX_LISTED_RUNS = 10;

export function listOf(items: string[]): string {
  return new Intl.ListFormat('es-MX').format(items);
}

/** Takes pages in order, and names a run of three or more by its ends. */
export function describePages(pages: number[]): string {
  const runs: number[][] = [];
  for (const page of pages) {
    const run = runs.at(-1);
    if (run?.at(-1) === page - 1) run.push(page);
    else runs.push([page]);
  }
  const named = runs
    .slice(0, MAX_LISTED_RUNS)
    .flatMap((run) => (run.length > 2 ? `${run[0]} a ${run.at(-1)}` : run.map(String)));
  const others = runs.slice(MAX_LISTED_RUNS).flat().length;
  if (others > 0) named.push(`${others} más`);
  return `${pages.length === 1 ? 'la página' : 'las páginas'} ${listOf(named)}`;
}

export function describeChange({ kind, page, afterSignature }: Change): string {
  const where = page === null ? '' : ` en la página ${page}`;
  return `Después de la firma ${afterSignature} ${CHANGES[kind]}${where}.`;
}

export function describeAddition({ kind, pages, afterSignature }: Addition): string {
  return `Después de la firma ${afterSignature} ${ADDITIONS[kind]} en ${describePages(pages)}.`;
}
