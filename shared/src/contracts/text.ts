// Control characters, lone surrogates, and the marks that reorder or hide text.
const INVISIBLE = /[\p{Cc}\p{Cs}\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu;
const EMAIL =
  /^[a-z0-9!#$%&'*+/=?^_`{|}~.-]{1,64}@(?:[\p{L}0-9](?:[\p{L}0-9-]*[\p{L}0-9])?\.)+\p{L}[\p{L}0-9-]+$/u;

/** Makes pasted text one clean line, so that `é` typed on a Mac equals `é` typed on Windows. */
export function normalizeLine(text: string): string {
  return text
    .replace(/[\t\n\r]/g, ' ')
    .replace(INVISIBLE, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
}

/** `Ana.Ruiz@x.mx` and `ana.ruiz@x.mx ` are the same person. */
export function normalizeEmail(email: string): string {
  return normalizeLine(email).toLowerCase();
}

/** Takes a normalized address. */
export function isEmail(email: string): boolean {
  return email.length <= 254 && EMAIL.test(email) && !/^\.|\.\.|\.@/.test(email);
}
