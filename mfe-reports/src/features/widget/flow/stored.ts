type Name = 'token' | 'handed-over' | 'was-handed';

const keyOf = (report: string, name: Name): string => `rubrica:kyc:${report}:${name}`;

export function readStored(report: string, name: Name): string | null {
  try {
    return sessionStorage.getItem(keyOf(report, name));
  } catch {
    return null;
  }
}

/** Null removes it. Answers false where storage is refused, as in some third-party frames. */
export function store(report: string, name: Name, value: string | null): boolean {
  try {
    if (value === null) sessionStorage.removeItem(keyOf(report, name));
    else sessionStorage.setItem(keyOf(report, name), value);
    return true;
  } catch {
    return false;
  }
}
