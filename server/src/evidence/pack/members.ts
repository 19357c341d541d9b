import { digest } from '../asn1/algorithms';

/** Files of the ZIP, by name. */
export type Members = Map<string, Uint8Array>;

/** What the XML certificate says of one. */
export interface Listing {
  name: string;
  size: number;
  sha256: string;
}

export function sha256Of(bytes: Uint8Array): string {
  return digest('sha256', bytes).toString('hex');
}

export function listMembers(members: Members): Listing[] {
  return [...members.keys()].sort().map((name) => {
    const bytes = members.get(name) ?? new Uint8Array();
    return { name, size: bytes.length, sha256: sha256Of(bytes) };
  });
}

/** A provider's token is called a constancia only if it verified as one. */
export function tokenMemberName(isNom151: boolean): string {
  return isNom151 ? 'constancia-nom151.tsr' : 'sello-del-proveedor.tsr';
}
