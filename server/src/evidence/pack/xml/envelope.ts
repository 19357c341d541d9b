// An enveloped XML signature with one fixed shape. A general XMLDSig reader accepts many spellings
// of a signed file. This one writes the file again from its parts, and accepts only the same bytes.

import { sign, verify } from 'node:crypto';
import { digest } from '../../asn1/algorithms';
import { view } from '../../bytes';
import { readCertificate, type Certificate } from '../../pki/certificate';
import type { OpenIdentity } from '../../pki/identity';
import { ROOT } from './canonical';

const PROLOG = '<?xml version="1.0" encoding="UTF-8"?>\n';
const CLOSING = `</${ROOT}>`;
const DSIG = 'http://www.w3.org/2000/09/xmldsig#';
const OPENING = `<Signature xmlns="${DSIG}">`;
const EXCLUSIVE_C14N = 'http://www.w3.org/2001/10/xml-exc-c14n#';

export interface Envelope {
  /** The root element without its signature, in canonical form. */
  signed: string;
  signature: Buffer;
  seal: Certificate;
  root: Certificate;
}

/** In canonical form. */
function signedInfoOf(signed: string): string {
  const method = (name: string, uri: string): string => `<${name} Algorithm="${uri}"></${name}>`;
  return [
    `<SignedInfo xmlns="${DSIG}">`,
    method('CanonicalizationMethod', EXCLUSIVE_C14N),
    method('SignatureMethod', 'http://www.w3.org/2001/04/xmldsig-more#rsa-sha256'),
    '<Reference URI=""><Transforms>',
    method('Transform', `${DSIG}enveloped-signature`),
    method('Transform', EXCLUSIVE_C14N),
    '</Transforms>',
    method('DigestMethod', 'http://www.w3.org/2001/04/xmlenc#sha256'),
    `<DigestValue>${digest('sha256', Buffer.from(signed)).toString('base64')}</DigestValue>`,
    '</Reference></SignedInfo>',
  ].join('');
}

function write({ signed, signature, seal, root }: Envelope): Buffer {
  const certificates = [seal, root].map(
    ({ der }) => `<X509Certificate>${der.toString('base64')}</X509Certificate>`,
  );
  return Buffer.from(
    [
      PROLOG,
      signed.slice(0, -CLOSING.length),
      OPENING,
      signedInfoOf(signed),
      `<SignatureValue>${signature.toString('base64')}</SignatureValue>`,
      `<KeyInfo><X509Data>${certificates.join('')}</X509Data></KeyInfo>`,
      `</Signature>${CLOSING}\n`,
    ].join(''),
  );
}

export function signEnvelope(signed: string, seal: OpenIdentity, root: Certificate): Buffer {
  const signature = sign('sha256', Buffer.from(signedInfoOf(signed)), seal.key);
  return write({ signed, signature, seal: seal.certificate, root });
}

/** Throws unless the signature holds. The two certificates lie outside what it covers. */
export function openEnvelope(xml: Uint8Array): Envelope {
  const text = view(xml).toString();
  const start = text.indexOf(OPENING);
  const values = text.slice(start).matchAll(/<(?:SignatureValue|X509Certificate)>([^<]*)/g);
  const [signature, seal, root] = Array.from(values, ([, value = '']) =>
    Buffer.from(value, 'base64'),
  );
  if (start < 0 || !signature || !seal || !root) throw new Error('The XML has no signature');

  const envelope = {
    signed: text.slice(PROLOG.length, start) + CLOSING,
    signature,
    seal: readCertificate(seal),
    root: readCertificate(root),
  };
  if (!write(envelope).equals(xml)) throw new Error('The XML is not as it was written');
  const key = envelope.seal.x509.publicKey;
  const signedInfo = Buffer.from(signedInfoOf(envelope.signed));
  if (key.asymmetricKeyType !== 'rsa' || !verify('sha256', signedInfo, key, signature)) {
    throw new Error("The XML's signature does not hold");
  }
  return envelope;
}
