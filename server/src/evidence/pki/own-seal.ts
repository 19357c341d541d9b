import { createPrivateKey, type KeyObject } from 'node:crypto';
import forge from 'node-forge';
import { Element } from '../asn1/element';
import { view } from '../bytes';
import { readCertificates } from './anchors';
import type { OwnSeal } from './authority';
import { readCertificate, type Certificate } from './certificate';

export interface SealFiles {
  /** PKCS #12, DER, or PEM that may also hold its issuers and its key. */
  certificate: Uint8Array;
  key?: Uint8Array;
  password?: string;
}

interface Contents {
  certificates: Certificate[];
  key: KeyObject;
}

const DER_SEQUENCE = 0x30;

/** PKCS #12 starts with its version, where a certificate starts with its body. */
function isPkcs12(bytes: Uint8Array): boolean {
  return bytes[0] === DER_SEQUENCE && !Element.read(bytes).at(0).isSequence;
}

const toDer = (node: forge.asn1.Asn1): Buffer =>
  Buffer.from(forge.asn1.toDer(node).getBytes(), 'latin1');

function bagsOf(bytes: Uint8Array, password: string): forge.pkcs12.Bag[] {
  const node = forge.asn1.fromDer(view(bytes).toString('latin1'));
  const open = (pfx: forge.asn1.Asn1, text: string): forge.pkcs12.Bag[] =>
    forge.pkcs12.pkcs12FromAsn1(pfx, text).safeContents.flatMap(({ safeBags }) => safeBags);
  try {
    return open(node, password);
  } catch {
    // In a modern file the MAC takes the password as UTF-16 and the ciphers as UTF-8, and forge
    // cannot do both for a letter such as ñ. The key is still checked against its certificate.
    const withoutMac = { ...node, value: (node.value as forge.asn1.Asn1[]).slice(0, 2) };
    return open(withoutMac, forge.util.encodeUtf8(password));
  }
}

function openPkcs12(bytes: Uint8Array, password = ''): Contents {
  let bags: forge.pkcs12.Bag[];
  try {
    bags = bagsOf(bytes, password);
  } catch (cause) {
    throw new Error('The PKCS #12 file does not open with that password', { cause });
  }
  const key = bags.find((bag) => bag.key)?.key;
  if (!key) throw new Error('The PKCS #12 file holds no RSA key');
  return {
    key: createPrivateKey(forge.pki.privateKeyToPem(key)),
    // forge leaves as ASN.1 a certificate whose key is not RSA.
    certificates: bags
      .filter(({ type }) => type === forge.pki.oids.certBag)
      .map(({ cert, asn1 }) =>
        readCertificate(toDer(cert ? forge.pki.certificateToAsn1(cert) : asn1)),
      ),
  };
}

function openKey(bytes: Uint8Array, passphrase = ''): KeyObject {
  const format = bytes[0] === DER_SEQUENCE ? 'der' : 'pem';
  try {
    return createPrivateKey({ key: view(bytes), format, type: 'pkcs8', passphrase });
  } catch (cause) {
    throw new Error('The key is missing, or does not open with that password', { cause });
  }
}

/** Reads the operator's own seal. Throws an error that tells the operator what is wrong. */
export function readOwnSeal({ certificate, key: keyFile, password }: SealFiles): OwnSeal {
  const { certificates, key } = isPkcs12(certificate)
    ? openPkcs12(certificate, password)
    : {
        certificates: readCertificates(certificate),
        key: openKey(keyFile ?? certificate, password),
      };

  const leaf = certificates.find(({ x509 }) => x509.checkPrivateKey(key));
  if (!leaf) throw new Error('The key does not match the certificate');
  return {
    certificate: leaf.x509.toString(),
    privateKey: key.export({ type: 'pkcs8', format: 'pem' }).toString(),
    chain: certificates.filter((other) => other !== leaf).map(({ x509 }) => x509.toString()),
  };
}
