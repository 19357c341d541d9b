import type { WalletErrorCode, WalletFailure } from './public/mount';

export class WalletError extends Error {
  constructor(
    readonly code: WalletErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export const PROVIDER_FAILED = 'Error con el proveedor, intente con otro navegador';
export const LOAD_FAILED = 'No se pudo cargar la wallet. Revisa tu conexión e intenta de nuevo.';

/** EIP-1193's code, WalletConnect's and that of ethers. */
const REJECTED: unknown[] = [4001, 5000, 'ACTION_REJECTED'];
const UNSUPPORTED: unknown[] = [4200, -32601, -32602];
const ALREADY_PENDING = -32002;

/** Providers reject with plain objects and strings as often as with errors. */
export function fieldOf(value: unknown, name: string): unknown {
  if (typeof value !== 'object' || value === null) return undefined;
  return (value as Record<string, unknown>)[name];
}

export function messageOf(error: unknown, fallback: string): string {
  const message = typeof error === 'string' ? error : fieldOf(error, 'message');
  return typeof message === 'string' && message.trim() ? message.slice(0, 300) : fallback;
}

export function failureOf(error: unknown): WalletFailure {
  if (error instanceof WalletError) return { code: error.code, message: error.message };
  const code = fieldOf(error, 'code');
  const message = messageOf(error, PROVIDER_FAILED);
  if (REJECTED.includes(code) || /user (rejected|denied|cancel)/i.test(message)) {
    return { code: 'rejected', message: 'El usuario rechazó la solicitud' };
  }
  if (code === ALREADY_PENDING) {
    const pending = 'Tu wallet ya tiene una solicitud abierta. Atiéndela e intenta de nuevo.';
    return { code: 'provider_failed', message: pending };
  }
  const isTypedData = UNSUPPORTED.includes(code) || /signTypedData/i.test(message);
  return { code: 'provider_failed', message: isTypedData ? PROVIDER_FAILED : message };
}
