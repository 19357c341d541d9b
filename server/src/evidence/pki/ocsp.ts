import { verify } from 'node:crypto';
import { digest, readDigestName, readSignatureDigest, type DigestName } from '../asn1/algorithms';
import * as der from '../asn1/der';
import { Element } from '../asn1/element';
import { OID } from '../asn1/oids';
import { isInDate, isIssuedBy, readCertificate, type Certificate } from './certificate';
import { extension } from './issue-certificate';

export interface OcspQuestion {
  certificate: Certificate;
  issuer: Certificate;
}

export interface OcspAnswer {
  /** Null for a certificate in good standing. */
  revokedAt: Date | null;
  responder: Certificate;
  nonce: Buffer | null;
  /** Whether it speaks of this moment, rather than of one long before or after. */
  isFreshAt(time: Date): boolean;
}

const MINUTE = 60 * 1000;
/** Clocks differ, and a signature is made some minutes after its question. */
const SLACK = 15 * MINUTE;
/** For an answer that does not say how long it lasts. */
const DEFAULT_LIFE = 24 * 60 * MINUTE;
const [GOOD, REVOKED] = [0, 1];

function issuerHashes({ certificate, issuer }: OcspQuestion, name: DigestName): [Buffer, Buffer] {
  const keyInfo = Element.read(issuer.x509.publicKey.export({ type: 'spki', format: 'der' }));
  return [digest(name, certificate.issuer), digest(name, keyInfo.at(1).bytes.subarray(1))];
}

/** RFC 6960. The issuer is named by SHA-1, the one digest that every responder takes. */
export function writeOcspRequest(question: OcspQuestion, nonce: Buffer): Buffer {
  const certificateId = der.sequence(
    der.sequence(der.oid(OID.sha1), der.NULL),
    ...issuerHashes(question, 'sha1').map(der.octets),
    question.certificate.serial,
  );
  const extensions = der.context(2, der.sequence(extension(OID.ocspNonce, der.octets(nonce))));
  return der.sequence(der.sequence(der.sequence(der.sequence(certificateId)), extensions));
}

function isAbout(id: Element, question: OcspQuestion): boolean {
  const [name, key] = issuerHashes(question, readDigestName(id.at(0)));
  return (
    name.equals(id.at(1).bytes) &&
    key.equals(id.at(2).bytes) &&
    question.certificate.serial.equals(id.at(3).raw)
  );
}

/** The issuer itself, or a responder that it appointed, whose key signed the answer. */
function findResponder(
  basic: Element,
  issuer: Certificate,
  known: Certificate[],
  time: Date,
): Certificate | undefined {
  const carried = (basic.optional(0)?.at(0).children ?? []).map(({ raw }) => readCertificate(raw));
  const appointed = [...carried, ...known].filter(
    (it) => it.canAnswerOcsp && isInDate(it, time) && isIssuedBy(it, issuer),
  );
  const name = readSignatureDigest(basic.at(1));
  const signature = basic.at(2).bytes.subarray(1);
  return [issuer, ...appointed].find(({ x509 }) =>
    verify(name, basic.at(0).raw, x509.publicKey, signature),
  );
}

function read(bytes: Uint8Array, question: OcspQuestion, known: Certificate[]): OcspAnswer | null {
  const body = Element.read(bytes).optional(0)?.at(0);
  if (body?.at(0).oid !== OID.ocspBasic) return null;
  const basic = Element.read(body.at(1).bytes);
  const parts = basic.at(0).children;
  const [, producedAt, responses, extensions] = parts[0]?.contextTag === 0 ? parts.slice(1) : parts;

  const single = responses?.children.find((candidate) => isAbout(candidate.at(0), question));
  const status = single?.at(1);
  if (!producedAt || !single || (status?.contextTag !== GOOD && status?.contextTag !== REVOKED)) {
    return null;
  }
  const responder = findResponder(basic, question.issuer, known, producedAt.date);
  if (!responder) return null;

  const from = single.at(2).date.getTime();
  const next = single.children.slice(3).find(({ contextTag }) => contextTag === 0);
  const until = next?.at(0).date.getTime() ?? from + DEFAULT_LIFE;
  const nonce = extensions?.at(0).children.find((it) => it.at(0).oid === OID.ocspNonce);
  return {
    revokedAt: status.contextTag === REVOKED ? status.at(0).date : null,
    responder,
    nonce: nonce?.at(-1).bytes ?? null,
    isFreshAt: (time) => from - SLACK <= time.getTime() && time.getTime() <= until + SLACK,
  };
}

/** Null unless it is an authentic answer, `good` or `revoked`, about that very certificate. */
export function readOcspResponse(
  bytes: Uint8Array,
  question: OcspQuestion,
  known: Certificate[],
): OcspAnswer | null {
  try {
    return read(bytes, question, known);
  } catch {
    // An answer that cannot be read says as much as none.
    return null;
  }
}
