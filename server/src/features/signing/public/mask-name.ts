const MAX_WORDS = 4;

/** Enough to recognise a name that one already knows. It keeps no length, and no domain. */
export function maskName(name: string): string {
  const words = name.replace(/@.*/s, '').normalize('NFC').split(/\s+/);
  const initials = words.flatMap((word) => /\p{L}/u.exec(word)?.[0] ?? []).slice(0, MAX_WORDS);
  return initials.map((initial) => `${initial.toUpperCase()}***`).join(' ') || '***';
}
