export function row(what: string, figure: string, isMet?: boolean) {
  const verdict = isMet === undefined ? '' : isMet ? 'ok' : 'MISSED';
  console.log(`${what.padEnd(62)}${figure.padStart(14)}  ${verdict}`.trimEnd());
  if (isMet === false) process.exitCode = 1;
}

/** For a target that docs/performance.md gives as out of reach. Missing it does not fail the run. */
export function knownMiss(what: string, figure: string, isMet: boolean) {
  if (isMet) return row(what, figure, true);
  console.log(`${what.padEnd(62)}${figure.padStart(14)}  missed, as the manual explains`);
}

export function count<Item>(items: Item[], holds: (item: Item) => unknown) {
  const part = items.filter(holds).length;
  return { part, share: part / items.length, text: `${part} of ${items.length}` };
}

export const quantile = (values: number[], share: number) =>
  values.toSorted((one, other) => one - other)[Math.floor((values.length - 1) * share)] ?? 0;

export const ms = (time: number) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

export async function timeOf(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median time of each. They take turns, so that a change in the machine's speed falls on all. */
export async function mediansOf(works: (() => unknown)[], rounds: number) {
  const times = works.map((): number[] => []);
  const warmUp = Math.ceil(rounds / 2);
  for (let round = 0; round < warmUp + rounds; round += 1) {
    for (const [at, work] of works.entries()) times[at]?.push(await timeOf(work));
  }
  return times.map((all) => quantile(all.slice(warmUp), 0.5));
}
