import { useMemo, useRef, useState } from 'react';
import { isApiError } from '@rubrica/shared/api';
import { createSignerApi, type SignerApi } from '../api/signer-api';
import { passFor, passState, type SignerPass } from './tokens';
import { useStored } from './use-stored';
import { useWhileVisible } from './use-while-visible';

const CHECK_EVERY_MS = 30_000;

/** `withdrawn`: the company corrected the address, so no new code would help. */
type Ending = 'expired' | 'withdrawn';

export interface SignerAccess {
  /** Null until a token is entered, and again once it ends. */
  api: SignerApi | null;
  ending: Ending | null;
  enter: (token: string) => void;
  /** Gives the token up as if it had run out, to ask for a new code. */
  expire: () => void;
  drop: () => void;
}

/** Holds a signer's token for this tab only, and renews it well before it ends. */
export function useSignerPass(invite: string, name: string): SignerAccess {
  const [pass, setPass] = useStored<SignerPass>('sessionStorage', invite, name);
  const [refusal, setRefusal] = useState<Ending | null>(null);
  const [now, setNow] = useState(Date.now);
  const isUsable = pass !== null && refusal === null && passState(pass, now) !== 'expired';

  // The client outlives each token, so a renewal does not load anything again.
  const token = useRef(pass?.token ?? '');
  const api = useMemo(
    () =>
      createSignerApi({
        token: () => token.current,
        onRefused: (error) =>
          setRefusal(isApiError(error, 'invite_invalid') ? 'withdrawn' : 'expired'),
      }),
    [],
  );

  const enter = (fresh: string): void => {
    token.current = fresh;
    setPass(passFor(fresh, Date.now()));
    setRefusal(null);
  };

  const replace = (ended: SignerPass | null): void => {
    token.current = '';
    setPass(ended);
  };

  // A late answer must not let the next person in, or lead back to another document.
  const renew = async (old: string): Promise<void> => {
    const fresh = await api.refresh();
    if (token.current === old) enter(fresh);
  };

  useWhileVisible(
    () => {
      setNow(Date.now());
      // A failed renewal is tried again at the next check.
      if (pass && passState(pass, Date.now()) === 'due') renew(pass.token).catch(() => {});
    },
    isUsable ? CHECK_EVERY_MS : null,
  );

  return {
    api: isUsable ? api : null,
    ending: pass === null || isUsable ? null : (refusal ?? 'expired'),
    enter,
    expire: () => replace({ token: '', expiresAt: 0 }),
    drop: () => replace(null),
  };
}
