const REVOKE_AFTER_MS = 60_000;

/** Parts that are undefined are left out. Files go last, so a server can stream them. */
export function toFormData(parts: Record<string, string | Blob | undefined>): FormData {
  const form = new FormData();
  const entries = Object.entries(parts);
  for (const [name, value] of entries) if (typeof value === 'string') form.append(name, value);
  for (const [name, value] of entries) if (value instanceof Blob) form.append(name, value);
  return form;
}

/** Hands a file to the browser's downloads. */
export function saveFile(blob: Blob, fileName: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = fileName;
  link.click();
  // Safari reads the URL only after its own confirmation.
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}
