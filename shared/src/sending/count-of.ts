/** "1 página", "2,000 páginas". */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('es-MX')} ${count === 1 ? one : many}`;
}
