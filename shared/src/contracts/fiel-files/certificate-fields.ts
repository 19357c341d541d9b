import { TAG, algorithmOf, childrenOf, contentOf, oidOf, parse, tagOf, type Element } from './der';
import { forge } from './forge';

/** The parts of an X.509 certificate that tell a FIEL, read without judging them. */
export interface CertificateFields {
  serial: string;
  /** Texts by OID. */
  issuer: Map<string, string>;
  subject: Map<string, string>;
  notBefore: string;
  notAfter: string;
  keyAlgorithm: string;
  keyInfo: string;
  isAuthority: boolean;
  extendedUsages: string[];
}

const BASIC_CONSTRAINTS = '2.5.29.19';
const EXTENDED_KEY_USAGE = '2.5.29.37';

/** SAT writes Ñ in Latin-1 and others in UTF-8, whatever string type they declare. */
function decodeText(binary: string): string {
  try {
    return decodeURIComponent(forge.util.bytesToHex(binary).replace(/../g, '%$&'));
  } catch {
    return binary;
  }
}

function textOf(element: Element | undefined): string {
  const content = contentOf(element);
  const tag = tagOf(element);
  const text =
    tag === TAG.bmpString ? content : decodeText(tag === TAG.bits ? content.slice(1) : content);
  return text
    .replace(/[\p{C}\s]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

function readName(name: Element | undefined): Map<string, string> {
  const parts = childrenOf(name)
    .flatMap((set) => childrenOf(set, TAG.set))
    .map((part) => childrenOf(part))
    .filter(([, value]) => !value?.constructed);
  return new Map(parts.map(([id, value]) => [oidOf(id), textOf(value)]));
}

function readTime(element: Element | undefined): string {
  const text = contentOf(element);
  const century = tagOf(element) === TAG.utcTime ? (text < '50' ? '20' : '19') : '';
  const iso = (century + text).replace(
    /^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)Z$/,
    '$1-$2-$3T$4:$5:$6.000Z',
  );
  if (new Date(iso).toISOString() !== iso) throw new Error('Not a time');
  return iso;
}

function readExtension(optional: Element[], id: string): Element[] {
  const extension = optional
    .filter((part) => tagOf(part) === TAG.context3)
    .flatMap((part) => childrenOf(childrenOf(part, TAG.context3)[0]))
    .map((each) => childrenOf(each))
    .find(([first]) => oidOf(first) === id);
  return extension
    ? childrenOf(parse(contentOf(extension[extension.length - 1], TAG.octets)).root)
    : [];
}

export function readCertificateFields(certificate: Element): CertificateFields {
  const body = childrenOf(childrenOf(certificate)[0]);
  const hasVersion = tagOf(body[0]) === TAG.context0;
  const [serial, , issuer, validity, subject, keyInfo, ...rest] = body.slice(hasVersion ? 1 : 0);
  if (!keyInfo) throw new Error('No public key');
  const [notBefore, notAfter] = childrenOf(validity);
  const [authority] = readExtension(rest, BASIC_CONSTRAINTS);

  return {
    serial: contentOf(serial, TAG.integer),
    issuer: readName(issuer),
    subject: readName(subject),
    notBefore: readTime(notBefore),
    notAfter: readTime(notAfter),
    keyAlgorithm: algorithmOf(childrenOf(keyInfo)[0]).id,
    keyInfo: forge.asn1.toDer(keyInfo).getBytes(),
    isAuthority: tagOf(authority) === TAG.boolean && contentOf(authority) !== '\0',
    extendedUsages: readExtension(rest, EXTENDED_KEY_USAGE).map(oidOf),
  };
}
