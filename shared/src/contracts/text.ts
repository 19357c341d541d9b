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

/**
 * A number as people write it, in E.164. Ten bare digits are Mexican. The `1` that Mexican mobiles
 * once had after +52 is dropped, so that both forms are the same person.
 */
export function normalizePhone(phone: string): string {
  const bare = normalizeLine(phone).replace(/[\s().\u2010-\u2015-]/g, '');
  const mexican = /^(?:(?:\+|00)?521?)?([2-9]\d{9})$/.exec(bare);
  return mexican ? `+52${mexican[1]}` : bare.replace(/^00/, '+');
}

/** Takes a normalized number. */
export function isPhone(phone: string): boolean {
  return phone.startsWith('+52') ? /^\+52[2-9]\d{9}$/.test(phone) : /^\+[1-9]\d{7,14}$/.test(phone);
}
