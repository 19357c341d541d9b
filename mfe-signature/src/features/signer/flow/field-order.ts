import type { Box, SignerField } from '@rubrica/shared/contracts';

/** Boxes that were placed by hand are seldom level, so one on the same line may start a little higher. */
function isOnLineOf(first: Box, box: Box): boolean {
  return box.page === first.page && box.y < first.y + Math.min(first.h, box.h) / 2;
}

/** Page by page, line by line and left to right. A key with several places is asked for at its first. */
export function fieldsToAsk(fields: SignerField[]): SignerField[] {
  const downwards = [...fields].sort(({ place: a }, { place: b }) => a.page - b.page || a.y - b.y);
  const lines: SignerField[][] = [];
  for (const field of downwards) {
    const line = lines[lines.length - 1];
    if (line?.[0] && isOnLineOf(line[0].place, field.place)) line.push(field);
    else lines.push([field]);
  }
  const ordered = lines.flatMap((line) => line.sort((a, b) => a.place.x - b.place.x));
  return ordered.filter((field) => ordered.find(({ key }) => key === field.key) === field);
}
