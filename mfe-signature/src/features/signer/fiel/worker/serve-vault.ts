import { FielError } from '@rubrica/shared/contracts/fiel-files';
import type { Answer, Call } from '../protocol';
import { createVault } from './create-vault';

/** Answers the page's calls one at a time, in the order that they came. */
export function serveVault(post: (answer: Answer) => void): (call: Call) => void {
  const vault = createVault();
  let queue = Promise.resolve();

  async function answer({ id, name, input }: Call): Promise<Answer> {
    try {
      // The page's side of `Vault` has already matched each name with its input.
      return { id, output: await vault[name](input as never) };
    } catch (error) {
      // A library's own message could quote the key.
      const refusal = error instanceof FielError ? { code: error.code, text: error.message } : null;
      return { id, refusal };
    }
  }

  return (call) => {
    queue = queue.then(async () => post(await answer(call)));
  };
}
