import { readDigestName, type DigestName } from '../asn1/algorithms';
import { Element } from '../asn1/element';
import { OID } from '../asn1/oids';
import { contentOf, type Content, type SignedData } from '../cms/read-signed-data';
import type { Certificate } from '../pki/certificate';
import { POLICIES } from './policies';

export interface Timestamp {
  time: Date;
  signer: Certificate;
  digestName: DigestName;
  isClosing: boolean;
  /** Whether the token is sound and was issued for this content. */
  stamps(content: Content): boolean;
}

/** Throws when the signed data is not an RFC 3161 token. */
export function readTimestamp(token: SignedData): Timestamp {
  const { content, signer } = token;
  if (token.contentType !== OID.tstInfo || !content) throw new Error('Not a timestamp token');
  const info = Element.read(content);
  const digestName = readDigestName(info.at(2, 0));
  const imprint = info.at(2, 1).bytes;
  return {
    time: info.at(4).date,
    signer,
    digestName,
    isClosing: info.at(1).raw.equals(POLICIES.closing),
    stamps: (stamped) =>
      imprint.equals(stamped.digest(digestName)) && token.signs(contentOf(content)),
  };
}
