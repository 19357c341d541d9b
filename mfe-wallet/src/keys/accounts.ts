import { computeAddress, HDNodeWallet, hexlify, LangEn, Mnemonic, randomBytes } from 'ethers';
import type { Account } from '../wallet';

// The errors of ethers may quote their input, so none of them leaves this file.

const INVALID_KEY = 'La clave privada no es válida';
const PHRASE_LENGTHS = [12, 15, 18, 21, 24];

export function createAccount(): Account {
  return accountFromKey(hexlify(randomBytes(32)));
}

export function accountFromKey(text: string): Account {
  const digits = text.replace(/[\s"'\u200b]/g, '').replace(/^0x/i, '');
  if (!/^[0-9a-f]{64}$/i.test(digits)) throw new Error(INVALID_KEY);
  const privateKey = `0x${digits.toLowerCase()}`;
  try {
    return { address: computeAddress(privateKey), privateKey };
  } catch {
    throw new Error(INVALID_KEY);
  }
}

/** A phrase in columns is copied row by row, and one wrong order in 16 has a valid checksum. */
function wordsOf(text: string): string[] {
  const words = text.match(/\p{L}+/gu) ?? [];
  const numbered = new Map<number, string | undefined>();
  for (const [, number, word] of text.matchAll(/(\d+)[^\p{L}\d]*(\p{L}+)/gu)) {
    numbered.set(Number(number), word);
  }
  const ordered = words.flatMap((_word, index) => numbered.get(index + 1) ?? []);
  return ordered.length === words.length ? ordered : words;
}

/** The first account, m/44'/60'/0'/0/0. Commas and capitals are ignored. */
export function accountFromPhrase(text: string): Account {
  const words = wordsOf(text.normalize('NFKC').toLowerCase());
  if (!PHRASE_LENGTHS.includes(words.length)) {
    throw new Error(`La frase debe tener 12, 15, 18, 21 o 24 palabras, y tiene ${words.length}`);
  }
  const unknown = words.findIndex((word) => LangEn.wordlist().getWordIndex(word) < 0);
  if (unknown >= 0) {
    throw new Error(`La palabra ${unknown + 1} no está en la lista de palabras en inglés (BIP-39)`);
  }
  const phrase = words.join(' ');
  if (!Mnemonic.isValidMnemonic(phrase)) {
    throw new Error('La frase no es válida: revisa las palabras y su orden');
  }
  const { address, privateKey } = HDNodeWallet.fromPhrase(phrase);
  return { address, privateKey };
}
