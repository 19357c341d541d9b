import { EVIDENCE_MEMBERS } from '@rubrica/shared/contracts';
import type { DigestName } from '../../asn1/algorithms';
import { Element } from '../../asn1/element';
import { SignerMissing, readSignedData } from '../../cms/read-signed-data';
import { Source } from '../../pdf/source';
import { isIssuedBy, readCertificate, type Certificate } from '../../pki/certificate';
import { readTimestamp } from '../../timestamp/read-timestamp';
import { readTokenFile, toResponse } from '../../timestamp/token-file';
import { RangeReader, contentsOf, type ByteRange } from '../../verify/byte-range';
import { extractProofs, type Proof } from '../../verify/extract-proofs';
import { findSignatures } from '../../verify/find-signatures';
import type { EvidenceInput } from '../build-evidence';
import { tokenMemberName, type Members } from '../members';
import { CertificateShelf, type Voucher } from './certificate-shelf';

export interface FiledToken {
  file: string;
  time: Date;
  digestName: DigestName;
  voucher: Voucher;
}

/** The members that let OpenSSL check one signature of a PDF. */
export interface FiledSignature {
  /** Its position in the final PDF, from 1. Null for the sheet's seal. */
  position: number | null;
  pdf: string;
  range: ByteRange;
  signerFile: string;
  /** Null for a document timestamp, which is only its token. */
  cms: { file: string; stampedFile: string; isDetached: boolean; voucher: Voucher } | null;
  token: FiledToken | null;
  ocsp: { file: string; responderFile: string; issuerFile: string } | null;
  wallet: Proof['wallet'];
}

export interface Proofs {
  members: Members;
  /** The certificates of `root.pem`. */
  roots: Certificate[];
  signatures: FiledSignature[];
  /** Null also for a provider's token that does not carry its certificate. */
  providerToken: FiledToken | null;
}

class Filer {
  readonly members: Members = new Map();
  readonly shelf: CertificateShelf;

  constructor(rootPem: string) {
    this.shelf = new CertificateShelf(rootPem, this.members);
  }

  add(file: string, data: Uint8Array): string {
    this.members.set(file, data);
    return file;
  }

  describeToken(file: string, token: Buffer, known: Certificate[] = []): FiledToken {
    const signed = readSignedData(token, known);
    const { time, digestName, signer } = readTimestamp(signed);
    return { file, time, digestName, voucher: this.shelf.vouch(signer, signed.certificates) };
  }

  addSignatures(
    name: string,
    pdf: Uint8Array,
    stemOf: (index: number) => string,
  ): FiledSignature[] {
    const source = new Source(pdf);
    const ranges = findSignatures(source).signatures.map(({ range }) => range);
    const reader = new RangeReader(source.bytes);
    return extractProofs(pdf).map((proof, index) => {
      const range = ranges[index];
      const contents = range && contentsOf(source.bytes, range);
      if (!range || !contents) throw new Error('A signature of a finished file is unreadable');
      const stem = `firmas/${stemOf(index)}`;
      const filed = this.addSignature(stem, proof, Element.read(contents).raw);
      if (!filed.cms && filed.token) {
        const { digestName } = filed.token;
        const stamped = reader.contentOf(range).digest(digestName).toString('hex');
        this.add(`${stem}-sellado.${digestName}`, Buffer.from(`${stamped}\n`));
      }
      return {
        ...filed,
        position: name === EVIDENCE_MEMBERS.pdf ? index + 1 : null,
        pdf: name,
        range,
      };
    });
  }

  private addSignature(
    stem: string,
    { signer, certificates, token, signature, ocsp, wallet, isDocumentTimestamp }: Proof,
    cms: Buffer,
  ): Omit<FiledSignature, 'position' | 'pdf' | 'range'> {
    return {
      wallet,
      signerFile: this.shelf.add(signer),
      cms: isDocumentTimestamp
        ? null
        : {
            file: this.add(`${stem}-firma.p7s`, cms),
            stampedFile: this.add(`${stem}-sellado.bin`, signature),
            isDetached: readSignedData(cms).content === null,
            voucher: this.shelf.vouch(signer, certificates),
          },
      token:
        token &&
        this.describeToken(this.add(`${stem}-sello.tsr`, toResponse(token)), token, certificates),
      ocsp: ocsp && {
        file: this.add(`${stem}-ocsp.der`, ocsp.response),
        responderFile: this.shelf.add(readCertificate(ocsp.responder)),
        issuerFile: this.shelf.add(certificates.find((it) => isIssuedBy(signer, it)) ?? signer),
      },
    };
  }
}

/** Takes the signatures, tokens and certificates out of the PDFs, as files that OpenSSL reads. */
export function collectProofs(input: EvidenceInput, sheet: Uint8Array): Proofs {
  const { record, constanciaToken } = input;
  const filer = new Filer(input.rootPem);
  const numbered = (index: number): string => String(index + 1).padStart(2, '0');
  const signatures = [
    ...filer.addSignatures(EVIDENCE_MEMBERS.pdf, input.pdf, numbered),
    ...filer.addSignatures(EVIDENCE_MEMBERS.sheet, sheet, () => 'hoja'),
  ];
  filer.shelf.add(readCertificate(input.authority.seal.certificate));

  let providerToken: FiledToken | null = null;
  if (record.constancia && constanciaToken) {
    const file = filer.add(tokenMemberName(record.constancia.nom151), constanciaToken);
    try {
      providerToken = filer.describeToken(file, readTokenFile(constanciaToken));
    } catch (error) {
      if (!(error instanceof SignerMissing)) throw error;
    }
  }
  return { members: filer.members, roots: filer.shelf.roots, signatures, providerToken };
}
