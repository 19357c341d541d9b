export function shortHash(hash: string): string {
  return `${hash.slice(0, 6)}...${hash.slice(-4)}`;
}

export function shortAddress(address: string): string {
  return `${address.slice(0, 10)}...${address.slice(-4)}`;
}

/** The first 56 characters and the last 8. */
export function signatureLines(signature: string): string[] {
  return [signature.slice(0, 28), signature.slice(28, 56), `...${signature.slice(-8)}`];
}

export function environmentOf(hostname: string): 'Producción' | 'Desarrollo' {
  const isLocal = /^(localhost|127(\.\d+){3}|\[::1\])$|\.(localhost|local|test)$/.test(hostname);
  return isLocal ? 'Desarrollo' : 'Producción';
}
