/** A field's key, such as `monto_total`, for someone to read. */
export function keyInWords(key: string): string {
  const words = key.replace(/_+/g, ' ').trim() || key;
  return words.replace(/^./u, (first) => first.toUpperCase());
}
