const STREET =
  /^(domicilio|direcci[oó]n|calle|c(?!\.? ?p\b)|av|avenida|blvd|boulevard|calz|calzada|priv|privada|cda|cerrada|and|andador|prol|carr|carretera|circuito|cto|paseo)\b/i;
const POSTCODE = /(?<![\d$.,-])\d{5}(?![\d-]|[.,]\d)/;
const MARKED_POSTCODE = /\bC\.? ?P\.?:? ?\d{5}\b/i;
const LABEL = /^(domicilio|direcci[oó]n)( del? [\p{L}]+| fiscal)?:?\s*/iu;
/** A bill also prints its issuer's address, beside these. */
const ISSUER = /\bS\.? ?A\.?(B\.?)? de C\.? ?V|\bRFC\b|Comisi[oó]n Federal|Suministrador/i;
const TOWN = /^[\p{L} .]+, ?[\p{L} .]{2,20}$/u;

interface Candidate {
  address: string;
  isIssuers: boolean;
}

function candidateAt(lines: string[], end: number): Candidate[] {
  const line = lines[end] ?? '';
  const isMarked = MARKED_POSTCODE.test(line);
  if (!isMarked && !(POSTCODE.test(line) && /\p{L}{2}/u.test(line))) return [];
  const first = Math.max(end - 3, 0);
  const street = lines.slice(first, end + 1).findLastIndex((one) => STREET.test(one));
  if (street < 0 && !isMarked) return [];

  const start = street < 0 ? Math.max(end - 1, 0) : first + street;
  const last = TOWN.test(lines[end + 1] ?? '') ? end + 1 : end;
  const parts = lines.slice(start, last + 1).map((one) => one.replace(LABEL, '').replace(/,$/, ''));
  return [
    {
      address: parts.filter(Boolean).join(', ').slice(0, 300),
      isIssuers: lines.slice(Math.max(start - 1, 0), end + 1).some((one) => ISSUER.test(one)),
    },
  ];
}

/** A guess at the holder's address in a bill's text, for the person to confirm or correct. */
export function findAddress(text: string): string | null {
  const lines = text
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
  const candidates = lines.flatMap((_, at) => candidateAt(lines, at));
  return candidates.find(({ isIssuers }) => !isIssuers)?.address ?? null;
}
