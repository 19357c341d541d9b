import type { FielHolder } from '../fiel';
import { readCertificateFields, type CertificateFields } from './certificate-fields';
import { RSA_ENCRYPTION, toBytes, type Element } from './der';
import { FielError } from './fiel-error';
import { forge } from './forge';
import { readContent } from './identify-file';
import { notACertificate } from './wrong-file';

export interface FielCertificate {
  /** The certificate alone, whatever else its file held. */
  der: Uint8Array<ArrayBuffer>;
  /** SubjectPublicKeyInfo. */
  publicKey: Uint8Array<ArrayBuffer>;
  holder: FielHolder;
}

const NAME = { common: '2.5.4.3', curp: '2.5.4.5', organization: '2.5.4.10', rfc: '2.5.4.45' };
const BRANCH = '2.5.4.11';
/** Timestamping and OCSP. SAT's responders have an RFC too. */
const SERVICE_USAGES = ['1.3.6.1.5.5.7.3.8', '1.3.6.1.5.5.7.3.9'];
/** The form alone: SAT's own generic and test values fail the check digit. */
const RFC = /^[A-ZÑ&]{3,4}\d{6}[A-Z\d]{3}$/;

const notAFiel = (reason: string): FielError =>
  new FielError('fiel_cer_invalid', `${reason}. Elige el certificado (.cer) de tu e.firma`);

function readFields(root: Element): CertificateFields {
  try {
    return readCertificateFields(root);
  } catch {
    throw notACertificate('damaged');
  }
}

/** A company's certificate has "its own / its representative's". */
const split = (text = ''): string[] => text.split('/').map((part) => part.trim().toUpperCase());

function readHolder({ subject, issuer, serial, ...fields }: CertificateFields): FielHolder {
  const [rfc = '', representativeRfc] = split(subject.get(NAME.rfc));
  const [ownCurp, representativeCurp] = split(subject.get(NAME.curp));
  const name = subject.get(NAME.common);
  if (!RFC.test(rfc)) throw notAFiel('Ese certificado no tiene un RFC');
  if (!name) throw notAFiel('Ese certificado no tiene el nombre de su titular');

  return {
    name,
    rfc,
    curp: ownCurp || representativeCurp || null,
    representativeRfc: representativeRfc || null,
    serial: /^\d{20}$/.test(serial) ? serial : forge.util.bytesToHex(serial),
    issuer: issuer.get(NAME.common) ?? issuer.get(NAME.organization) ?? '',
    notBefore: fields.notBefore,
    notAfter: fields.notAfter,
  };
}

/** Says who a `.cer` names. It checks neither the dates nor who issued it. */
export function readFielCertificate(file: Uint8Array): FielCertificate {
  const content = readContent(file, 'certificate');
  if (content.kind !== 'certificate') throw notACertificate(content.kind);
  const fields = readFields(content.root);

  if (fields.isAuthority || fields.extendedUsages.some((id) => SERVICE_USAGES.includes(id))) {
    throw notAFiel('Ese certificado es de una autoridad certificadora');
  }
  if (fields.keyAlgorithm !== RSA_ENCRYPTION) {
    throw notAFiel('Ese certificado no tiene una llave RSA, como las que emite el SAT');
  }
  const holder = readHolder(fields);
  if (fields.subject.has(BRANCH) && fields.extendedUsages.length === 0) {
    throw new FielError('fiel_is_csd');
  }
  return { der: toBytes(content.der), publicKey: toBytes(fields.keyInfo), holder };
}
