import { clientError, isApiError } from './api-error';
import { checkToken } from './token';

export interface TokenKeeper {
  /** A token fit to send, renewed first when it is about to end. */
  get: () => Promise<string>;
  /** A token other than the one that the server just refused. */
  renew: (refused: string) => Promise<string>;
  /** Asks the server now, whatever is held. */
  refresh: () => Promise<string>;
  set: (token: string | null) => void;
}

export interface TokenKeeperOptions {
  token?: string | null;
  /** Asks the server for a new token. */
  refresh: (current: string | null) => Promise<string>;
  /** The server refused to renew. A network failure never leads here. */
  onEnded?: () => void;
}

/** Holds a token in memory. However many requests need a new one, the server is asked once. */
export function createTokenKeeper(options: TokenKeeperOptions): TokenKeeper {
  let token = options.token ?? null;
  let flight: Promise<string> | null = null;
  // An answer that arrives after a logout or another login belongs to nobody.
  let generation = 0;

  async function askServer(): Promise<string> {
    const started = generation;
    try {
      const renewed = await options.refresh(token);
      if (started !== generation) throw clientError('aborted');
      token = renewed;
      return renewed;
    } catch (error) {
      if (started === generation && isApiError(error) && error.status === 401) {
        set(null);
        options.onEnded?.();
      }
      throw error;
    } finally {
      if (started === generation) flight = null;
    }
  }

  function set(next: string | null): void {
    token = next;
    flight = null;
    generation += 1;
  }

  function refresh(): Promise<string> {
    flight ??= askServer();
    return flight;
  }

  function renew(refused: string): Promise<string> {
    return token === refused ? refresh() : get();
  }

  function get(): Promise<string> {
    if (token === null) return flight ?? Promise.reject(clientError('token_not_set'));
    return checkToken(token) === 'valid' ? Promise.resolve(token) : refresh();
  }

  return { get, renew, refresh, set };
}
