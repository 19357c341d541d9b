import * as der from '../asn1/der';
import { Element } from '../asn1/element';
import { OID } from '../asn1/oids';
import { view } from '../bytes';
import { EvidenceError } from '../evidence-error';

const SEQUENCE = 0x30;
const OBJECT_IDENTIFIER = 0x06;
/** UTF8String, PrintableString and IA5String. */
const STRINGS = [0x0c, 0x13, 0x16];
/** `granted`, and `grantedWithMods`. */
const LAST_GRANTED_STATUS = 1;

/** Base64 starts with `M` wherever DER starts with a sequence. The rest is what editors add. */
function toDer(file: Uint8Array): Buffer {
  if (file[0] === SEQUENCE) return view(file);
  const text = view(file)
    .toString('latin1')
    .replace(/[^!-~]/g, '')
    .replace(/-----[A-Z0-9]+-----|^data:[^,]*,/g, '');
  return Buffer.from(text, 'base64');
}

/** A name, the record, its time and the provider's signature. It is not RFC 3161. */
function isFormOf2002(envelope: Element): boolean {
  const [name, ...rest] = envelope.children;
  const hasName = STRINGS.includes(name?.raw[0] ?? 0);
  return hasName && rest.length === 3 && rest.every(({ isSequence }) => isSequence);
}

function unwrap(envelope: Element): Buffer {
  if (isFormOf2002(envelope)) throw new EvidenceError('constancia_2002');
  const isBare = envelope.at(0).raw[0] === OBJECT_IDENTIFIER;
  if (
    !isBare &&
    envelope.at(0, 0).bytes.readUInt8() > LAST_GRANTED_STATUS &&
    !envelope.children[1]
  ) {
    throw new EvidenceError('timestamp_refused');
  }
  const token = isBare ? envelope : envelope.at(1);
  if (token.at(0).oid !== OID.signedData) throw new Error('Not signed data');
  return token.raw;
}

/** The bare token in a full response or a bare token, as DER or as base64. */
export function readTokenFile(file: Uint8Array): Buffer {
  try {
    return unwrap(Element.read(toDer(file)));
  } catch (cause) {
    if (cause instanceof EvidenceError) throw cause;
    throw new EvidenceError('timestamp_invalid', undefined, { cause });
  }
}

/** A full response, which is what `openssl ts -verify` takes and a `.tsr` file holds. */
export function toResponse(token: Uint8Array): Buffer {
  return der.sequence(der.sequence(der.integer(0)), token);
}
