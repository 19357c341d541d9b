import { intoFrame, outOfFrame, type Frame } from '../photos/frame';

/** The detector breaks a line at a run of fillers, so a line is as long as all of its pieces. */
function joinPieces(line: Frame, lines: Frame[]): Frame {
  const ends = lines.flatMap((piece) => {
    const { x, y } = intoFrame(line, piece);
    const isInLine = Math.abs(y) < 0.4 * line.height && piece.height < 1.5 * line.height;
    const isNear = Math.abs(x) - (piece.width + line.width) / 2 < 10 * line.height;
    return isInLine && isNear ? [x - piece.width / 2, x + piece.width / 2] : [];
  });
  const [left, right] = [Math.min(...ends), Math.max(...ends)];
  return { ...line, ...outOfFrame(line, { x: (left + right) / 2, y: 0 }), width: right - left };
}

function rowsOf(lines: Frame[]): Frame[] {
  const rows: Frame[] = [];
  for (const line of lines.filter(({ width, height }) => width > 4 * height)) {
    const isTaken = rows.some((row) => Math.abs(intoFrame(row, line).y) < 0.5 * row.height);
    if (!isTaken) rows.push(joinPieces(line, lines));
  }
  return rows.sort((one, other) => one.y - other.y);
}

/** Lines that could be a zone: `count` long ones, close under one another and starting together. */
export function findZone(lines: Frame[], count: number): Frame[] | null {
  const rows = rowsOf(lines);
  const zones = rows.flatMap((_, at) => {
    const zone = rows.slice(at, at + count);
    const widest = zone.reduce((best, row) => (row.width > best.width ? row : best));
    const fits = (row: Frame): boolean => {
      const { x, y } = intoFrame(widest, row);
      const indent = x + (widest.width - row.width) / 2;
      return Math.abs(y) < 2.2 * (count - 1) * widest.height && indent < 3 * widest.height;
    };
    if (zone.length < count || widest.width < 9 * widest.height || !zone.every(fits)) return [];
    return [{ zone, widest, ink: zone.reduce((all, row) => all + row.width * row.height, 0) }];
  });
  const [best] = zones.sort((one, other) => other.ink - one.ink);
  if (!best) return null;

  // Every line of a zone is as long as the rest, whatever was seen of it.
  const { zone, widest } = best;
  const width = widest.width + widest.height;
  return zone.map((row) => {
    const centre = outOfFrame(row, { x: intoFrame(row, widest).x, y: 0 });
    return { ...row, ...centre, width: Math.max(width, row.width) };
  });
}
