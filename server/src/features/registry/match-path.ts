const segmentsOf = (path: string): string[] => path.split('/').filter(Boolean);

/** Whether a URL path fits a route pattern such as `/templates/:id` or `/docs/*`. */
export function matchesPath(pattern: string, path: string): boolean {
  const wanted = segmentsOf(pattern);
  const given = segmentsOf(path);
  const isOpenEnded = wanted.at(-1) === '*';
  const fixed = isOpenEnded ? wanted.slice(0, -1) : wanted;

  const hasRightLength = isOpenEnded ? given.length >= fixed.length : given.length === fixed.length;
  return hasRightLength && fixed.every((part, at) => part.startsWith(':') || part === given[at]);
}
