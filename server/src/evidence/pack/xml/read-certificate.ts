import type { Element } from '@xmldom/xmldom';
import type { Certificate } from '../../pki/certificate';
import type { Listing } from '../members';
import { FORMAT_VERSION, NAMESPACE, ROOT, readCanonical } from './canonical';
import { openEnvelope } from './envelope';

/** What an XML certificate's signature covers, as far as verification needs it, and who signed. */
export interface Statement {
  documentId: string;
  originalSha256: string;
  finalSha256: string;
  auditEvents: number;
  auditHead: string;
  /** The member that holds a constancia or a provider's other token. */
  token: { member: string; isNom151: boolean } | null;
  listings: Listing[];
  seal: Certificate;
  root: Certificate;
}

const MAX_BYTES = 8 * 1024 * 1024;

function childrenOf(parent: Element, name: string): Element[] {
  return Array.from(parent.children).filter(
    ({ localName, namespaceURI }) => localName === name && namespaceURI === NAMESPACE,
  );
}

function only(parent: Element, name: string): Element {
  const [child, another] = childrenOf(parent, name);
  if (!child || another) throw new Error(`Expected exactly one ${name}`);
  return child;
}

function attribute(element: Element, name: string, form = /./): string {
  const value = element.getAttribute(name) ?? '';
  if (!form.test(value)) throw new Error(`The attribute ${name} is missing or malformed`);
  return value;
}

function tokenOf(body: Element): Statement['token'] {
  const constancia = only(body, 'ConstanciaNom151');
  const isNom151 = attribute(constancia, 'estado') === 'emitida';
  const [holder] = isNom151 ? [constancia] : childrenOf(body, 'SelloDelProveedor');
  return holder ? { member: attribute(holder, 'archivo'), isNom151 } : null;
}

function read(xml: Uint8Array): Statement {
  const { signed, seal, root } = openEnvelope(xml);
  const body = readCanonical(signed);
  if (body.localName !== ROOT || attribute(body, 'version') !== FORMAT_VERSION) {
    throw new Error('The XML is of another format');
  }
  const named = only(body, 'Sello');
  const isNamed =
    attribute(named, 'sha256') === seal.fingerprint &&
    attribute(named, 'sha256Raiz') === root.fingerprint;
  if (!isNamed) throw new Error('KeyInfo holds other certificates than those that were signed for');

  const document = only(body, 'Documento');
  const audit = only(body, 'Bitacora');
  return {
    documentId: attribute(document, 'id'),
    originalSha256: only(document, 'Sha256Original').textContent ?? '',
    finalSha256: only(document, 'Sha256Final').textContent ?? '',
    auditEvents: Number(attribute(audit, 'eventos', /^\d{1,9}$/)),
    auditHead: attribute(audit, 'hashFinal', /^[0-9a-f]{64}$/),
    token: tokenOf(body),
    listings: childrenOf(only(body, 'Archivos'), 'Archivo').map((file) => ({
      name: attribute(file, 'nombre'),
      size: Number(attribute(file, 'bytes')),
      sha256: attribute(file, 'sha256'),
    })),
    seal,
    root,
  };
}

/** Null unless every byte is as its signer wrote it. Who that was is another question. */
export function readXmlCertificate(xml: Uint8Array): Statement | null {
  try {
    return xml.length <= MAX_BYTES ? read(xml) : null;
  } catch {
    // Syntax, certificate and key errors all mean the same here: the XML proves nothing.
    return null;
  }
}
