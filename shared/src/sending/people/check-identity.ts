import { isCurp, isRfc, normalizeLine } from '@rubrica/shared/contracts';

/** Whom a signer's e.firma or identity report must name. Either may be empty. */
export interface TypedIdentity {
  rfc: string;
  curp: string;
}

export type Identity = Partial<TypedIdentity>;

function toCode(typed: string): string | undefined {
  return (
    normalizeLine(typed)
      .replace(/[\s.-]/g, '')
      .toUpperCase() || undefined
  );
}

/** People write these in either case, and with spaces or hyphens. */
export function toIdentity({ rfc, curp }: TypedIdentity): Identity {
  return { rfc: toCode(rfc), curp: toCode(curp) };
}

/** Answers the problem of each field that has one. */
export function checkIdentity(typed: TypedIdentity): Identity {
  const { rfc, curp } = toIdentity(typed);
  return {
    rfc:
      rfc && !isRfc(rfc)
        ? 'Escribe el RFC con homoclave: 13 caracteres, o 12 si es de una empresa'
        : undefined,
    curp: curp && !isCurp(curp) ? 'La CURP no es válida. Revisa sus 18 caracteres' : undefined,
  };
}
