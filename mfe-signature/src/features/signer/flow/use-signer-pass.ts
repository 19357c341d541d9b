import { useMemo, useRef, useState } from 'react';
import { createSignerApi, type SignerApi } from '../api/signer-api';
import { passFor, passState, type SignerPass } from './tokens';
import { forgetInvite, useStored } from './use-stored';
import { useWhileVisible } from './use-while-visible';

const CHECK_EVERY_MS = 30_000;

interface SignerAccess {
  /** Null until a code is verified, and again once the token ends. */
  api: SignerApi | null;
  hasExpired: boolean;
  enter: (token: string) => void;
  /** Forgets the token and the draft. A token that merely ends keeps the draft. */
  leave: () => void;
}

/** Holds the signer's token for this tab only, and renews it well before it ends. */
export function useSignerPass(invite: string): SignerAccess {
  const [pass, setPass] = useStored<SignerPass>('sessionStorage', invite, 'pass');
  const [wasRefused, setRefused] = useState(false);
  const [now, setNow] = useState(Date.now);
  const isUsable = pass !== null && !wasRefused && passState(pass, now) !== 'expired';

  // The client outlives each token, so a renewal does not load anything again.
  const token = useRef(pass?.token ?? '');
  const api = useMemo(
    () => createSignerApi({ token: () => token.current, onRefused: () => setRefused(true) }),
    [],
  );

  const enter = (fresh: string): void => {
    token.current = fresh;
    setPass(passFor(fresh, Date.now()));
    setRefused(false);
  };

  const leave = (): void => {
    token.current = '';
    setPass(null);
    forgetInvite(invite);
  };

  // An answer that arrives after the signer left must not let the next person in.
  const renew = (fresh: string): void => {
    if (token.current !== '') enter(fresh);
  };

  useWhileVisible(
    () => {
      setNow(Date.now());
      // A failed renewal is tried again at the next check.
      if (pass && passState(pass, Date.now()) === 'due') api.refresh().then(renew, () => {});
    },
    isUsable ? CHECK_EVERY_MS : null,
  );

  return { api: isUsable ? api : null, hasExpired: pass !== null && !isUsable, enter, leave };
}
