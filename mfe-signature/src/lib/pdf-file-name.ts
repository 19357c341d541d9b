/** A document's name is free text, which a file system may not take as it is. */
export function pdfFileName(name: string, suffix = ''): string {
  const stem = name.replace(/\.pdf$/i, '').replace(/[\\/:*?"<>|]+/g, '-');
  return `${[...stem].slice(0, 100).join('')}${suffix}.pdf`;
}
