import { create } from 'zustand';
import type { Flags } from '../contracts';

export const useFlags = create<Flags>(() => ({}));

/** A flag that nobody has set is off. */
export function useFlag(name: string): boolean {
  return useFlags((flags) => flags[name] === true);
}

export function setFlags(flags: Flags): void {
  useFlags.setState(flags, true);
}
