export type PageRange = { ok: true; pages: number[] } | { ok: false; problem: string };

/** Reads pages as a print dialog does: "2-5, 8". */
export function parsePageRange(typed: string, pageCount: number): PageRange {
  const parts = typed
    .replace(/\s*[-–]\s*/g, '-')
    .split(/[\s,;]+/)
    .filter(Boolean);
  const unreadable = { ok: false, problem: 'Escribe páginas como 2-5, 8' } as const;
  if (parts.length === 0) return unreadable;

  const pages = new Set<number>();
  for (const part of parts) {
    const match = /^(\d+)(?:-(\d+))?$/.exec(part);
    if (!match) return unreadable;
    const ends = [Number(match[1]), Number(match[2] ?? match[1])];
    const [first, last] = [Math.min(...ends), Math.max(...ends)];
    if (first < 1 || last > pageCount)
      return { ok: false, problem: `Usa páginas de la 1 a la ${pageCount}` };
    for (let page = first; page <= last; page += 1) pages.add(page);
  }
  return { ok: true, pages: [...pages].sort((one, other) => one - other) };
}
