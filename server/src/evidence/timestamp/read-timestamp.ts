import { readDigestName, type DigestName } from '../asn1/algorithms';
import { Element } from '../asn1/element';
import { OID } from '../asn1/oids';
import { contentOf, type Content, type SignedData } from '../cms/read-signed-data';
import type { Certificate } from '../pki/certificate';
import { POLICIES } from './policies';

/** What a token says, whoever signed it. */
export interface TokenInfo {
  time: Date;
  digestName: DigestName;
  imprint: Buffer;
  policy: string;
  /** As encoded. Real constancias have negative ones. */
  serial: Buffer;
  /** The whole encoded element, to compare with the request's. */
  nonce: Buffer | null;
  isClosing: boolean;
}

export interface Timestamp extends TokenInfo {
  signer: Certificate;
  /** Whether the token is sound and was issued for this content. */
  stamps(content: Content): boolean;
}

const INTEGER = 0x02;

/** Throws when the signed data is not an RFC 3161 token. */
export function readTokenInfo(token: Pick<SignedData, 'contentType' | 'content'>): TokenInfo {
  if (token.contentType !== OID.tstInfo || !token.content) throw new Error('Not a timestamp token');
  const info = Element.read(token.content);
  return {
    time: info.at(4).date,
    digestName: readDigestName(info.at(2, 0)),
    imprint: info.at(2, 1).bytes,
    policy: info.at(1).oid,
    serial: info.at(3).bytes,
    nonce: info.children.slice(5).find(({ raw }) => raw[0] === INTEGER)?.raw ?? null,
    isClosing: info.at(1).raw.equals(POLICIES.closing),
  };
}

/** Whether the authority's signature over the token holds. */
export function isSound(token: SignedData): boolean {
  return token.content !== null && token.signs(contentOf(token.content));
}

export function readTimestamp(token: SignedData): Timestamp {
  const info = readTokenInfo(token);
  return {
    ...info,
    signer: token.signer,
    stamps: (stamped) => info.imprint.equals(stamped.digest(info.digestName)) && isSound(token),
  };
}
