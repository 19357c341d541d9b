import { isCurp } from '@rubrica/shared/contracts';

// Invented people. Nothing here reads a zone, so the reader is never its own judge.

export interface Holder {
  given: string;
  surnames: [string, string];
  sex: 'H' | 'M';
  birthDate: string;
  expiryYear: number;
  address: [string, string, string];
  curp: string;
  electorKey: string;
  cic: string;
  ocr: string;
  form: string;
}

export type Random = () => number;

export function seeded(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
  };
}

const GIVEN = {
  M: ['MARGARITA', 'ANA SOFIA', 'XIMENA', 'MARIA GUADALUPE', 'ITZEL', 'YOLANDA'],
  H: ['JOSE LUIS', 'OCTAVIO', 'IÑAKI', 'JUAN PABLO', 'WILFRIDO', 'EZEQUIEL'],
};
const SURNAMES = ['MUÑOZ', 'GOMEZ', 'VELAZQUEZ', 'DE LA CRUZ', 'OROZCO', 'QUIROZ', 'IBAÑEZ', 'KU'];
const STREETS = ['C PINO SUAREZ', 'AV INSURGENTES SUR', 'PRIV NIÑOS HEROES', 'CALZ DE TLALPAN'];
const AREAS = ['COL CENTRO', 'FRACC LAS AGUILAS', 'COL DEL VALLE', 'BARR SAN MIGUEL'];
const TOWNS = ['MONTERREY, N.L.', 'ZAPOPAN, JAL.', 'MERIDA, YUC.', 'TOLUCA, MEX.'];

export function makeHolder(seed: number, changes: Partial<Holder> = {}): Holder {
  const random = seeded(seed);
  const upTo = (count: number) => Math.floor(random() * count);
  const pick = <Item>(items: ArrayLike<Item>) => items[upTo(items.length)] as Item;
  const some = (count: number, from: string) =>
    Array.from({ length: count }, () => pick(from)).join('');
  const digits = (count: number) => some(count, '0123456789');
  const consonants = (count: number) => some(count, 'BCDFGHJKLMNPQRSTVXZ');

  const sex = pick(['H', 'M'] as const);
  const born = new Date(Date.UTC(1950 + upTo(55), 0, 1 + upTo(365)));
  const birthDate = changes.birthDate ?? born.toISOString().slice(0, 10);
  const day = birthDate.replaceAll('-', '').slice(2);
  const century = birthDate < '2000' ? '0' : 'A';
  const start = `${consonants(1)}${some(1, 'AEIOU')}${consonants(2)}${day}${sex}NL${consonants(3)}${century}`;
  return {
    given: pick(GIVEN[sex]),
    surnames: [pick(SURNAMES), pick(SURNAMES)],
    sex,
    birthDate,
    expiryYear: new Date().getUTCFullYear() + 3 + upTo(6),
    address: [`${pick(STREETS)} ${1 + upTo(900)}`, `${pick(AREAS)} ${digits(5)}`, pick(TOWNS)],
    curp: [...'0123456789'].map((digit) => start + digit).find(isCurp) ?? '',
    electorKey: `${consonants(6)}${day}19${sex}${digits(3)}`,
    cic: digits(9),
    ocr: digits(13),
    form: digits(5),
    ...changes,
  };
}

function checked(text: string): string {
  let total = 0;
  for (const [at, letter] of [...text].entries()) {
    const value = Math.max('0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'.indexOf(letter), 0);
    total += value * Number('731'[at % 3]);
  }
  return text + (total % 10);
}

function zoneName({ surnames, given }: Holder, length: number): string {
  const name = `${surnames.join(' ')}  ${given}`.replaceAll('Ñ', 'N').replaceAll(' ', '<');
  return name.padEnd(length, '<').slice(0, length);
}

function zoneDates({ birthDate, expiryYear }: Holder): [string, string] {
  return [checked(birthDate.replaceAll('-', '').slice(2)), checked(`${expiryYear % 100}1231`)];
}

export function cardZone(holder: Holder): string[] {
  const [birth, expiry] = zoneDates(holder);
  const first = `${checked(holder.cic)}<<${holder.ocr}`;
  const issue = `<02<<${holder.form}<`;
  const last = checked(first + birth + expiry + issue).slice(-1);
  return [
    `IDMEX${first}`,
    `${birth}${holder.sex}${expiry}MEX${issue}${last}`,
    zoneName(holder, 30),
  ];
}

export function passportZone(holder: Holder): string[] {
  const [birth, expiry] = zoneDates(holder);
  const number = checked(`G${holder.cic.slice(1)}`);
  const rest = expiry + checked('<'.repeat(14));
  const last = checked(number + birth + rest).slice(-1);
  const sex = holder.sex === 'H' ? 'M' : 'F';
  return [`P<MEX${zoneName(holder, 39)}`, `${number}MEX${birth}${sex}${rest}${last}`];
}

/** What a report should read from their card. */
export function fieldsOf(holder: Holder) {
  return {
    name: [holder.given, ...holder.surnames].join(' '),
    curp: holder.curp,
    elector_key: holder.electorKey,
    document_number: holder.cic,
    address: holder.address.join(', '),
    birth_date: holder.birthDate,
    expiry_date: `${holder.expiryYear}-12-31`,
    sex: holder.sex,
  };
}
