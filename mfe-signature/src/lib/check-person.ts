import { isEmail, normalizeEmail, normalizeLine } from '@rubrica/shared/contracts';

export interface PersonProblems {
  name?: string;
  email?: string;
}

type Others = { email: string | null }[];

function checkEmail(typed: string, others: Others): string | undefined {
  const email = normalizeEmail(typed);
  if (email === '') return 'Escribe un correo';
  if (!isEmail(email)) return 'Escribe un correo válido';
  const twin = others.findIndex((other) => normalizeEmail(other.email ?? '') === email);
  return twin < 0 ? undefined : `Este correo ya es el del firmante ${twin + 1}`;
}

/** Checks what was typed for a signer who comes after `others`. */
export function checkPerson(
  typed: { name: string; email: string },
  others: Others,
): PersonProblems {
  return {
    name: normalizeLine(typed.name) ? undefined : 'Escribe su nombre',
    email: checkEmail(typed.email, others),
  };
}
