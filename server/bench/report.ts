export function row(what: string, figure: string, isMet?: boolean) {
  const verdict = isMet === undefined ? '' : isMet ? 'ok' : 'MISSED';
  console.log(`${what.padEnd(62)}${figure.padStart(14)}  ${verdict}`.trimEnd());
  if (isMet === false) process.exitCode = 1;
}

export function count<Item>(items: Item[], holds: (item: Item) => unknown) {
  const part = items.filter(holds).length;
  return { part, share: part / items.length, text: `${part} of ${items.length}` };
}
