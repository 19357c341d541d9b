import { TAG, childrenOf, parse, tagOf, toBinary, toBytes, type Element } from './der';
import { forge } from './forge';

interface Signed {
  certificate: Uint8Array;
  certificateSha256: Uint8Array;
  contentSha256: Uint8Array;
}

const CONTENT_TYPE = '1.2.840.113549.1.9.3';
const MESSAGE_DIGEST = '1.2.840.113549.1.9.4';
const SIGNING_CERTIFICATE_V2 = '1.2.840.113549.1.9.16.2.47';
const DATA = '1.2.840.113549.1.7.1';
const DIRECTORY_NAME = 0xa4;

const element = (tag: number, value: string | Element[]): Element =>
  forge.asn1.create(tag & 0xc0, tag & 0x1f, Array.isArray(value), value);
const sequence = (...parts: Element[]): Element => element(TAG.sequence, parts);
const octets = (bytes: Uint8Array): Element => element(TAG.octets, toBinary(bytes));
const oid = (id: string): Element => element(TAG.oid, forge.asn1.oidToDer(id).getBytes());
const attribute = (id: string, value: Element): Element =>
  sequence(oid(id), element(TAG.set, [value]));

/**
 * The only bytes that a FIEL signs: the CMS attributes of a PAdES signature over this content. The
 * signer's page writes them for itself, so the server has no byte of them to choose.
 */
export function fielSignedAttributes(signed: Signed): Uint8Array<ArrayBuffer> {
  const body = childrenOf(childrenOf(parse(toBinary(signed.certificate)).root)[0]);
  const [serial, , issuer] = body.slice(tagOf(body[0]) === TAG.context0 ? 1 : 0);
  if (!serial || !issuer) throw new Error('Not a certificate');
  const issuerAndSerial = sequence(sequence(element(DIRECTORY_NAME, [issuer])), serial);
  const certificateId = sequence(octets(signed.certificateSha256), issuerAndSerial);

  const attributes = element(TAG.set, [
    attribute(CONTENT_TYPE, oid(DATA)),
    attribute(MESSAGE_DIGEST, octets(signed.contentSha256)),
    attribute(SIGNING_CERTIFICATE_V2, sequence(sequence(certificateId))),
  ]);
  return toBytes(forge.asn1.toDer(attributes).getBytes());
}
