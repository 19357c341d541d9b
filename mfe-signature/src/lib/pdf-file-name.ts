/** A document's name is free text, which a file system may not take as it is. */
export function fileNameFor(name: string, ending: string): string {
  const stem = name.replace(/\.pdf$/i, '').replace(/[\\/:*?"<>|]+/g, '-');
  return [...stem].slice(0, 100).join('') + ending;
}

export function pdfFileName(name: string, suffix = ''): string {
  return fileNameFor(name, `${suffix}.pdf`);
}
