/** The flags that the product knows. Names are open: a remote may bring its own. */
export const KNOWN_FLAGS = [
  'deactivateService',
  'servicesSection',
  'chatbot',
  'socialSecurity',
  'customLabels',
  'customTableFields',
] as const;

export type Flags = Record<string, boolean>;

export interface Gated {
  flag?: string;
  unlessFlag?: string;
}

export function isEnabled({ flag, unlessFlag }: Gated, flags: Flags): boolean {
  const isWanted = flag === undefined || flags[flag] === true;
  const isVetoed = unlessFlag !== undefined && flags[unlessFlag] === true;
  return isWanted && !isVetoed;
}
