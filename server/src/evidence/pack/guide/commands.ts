// Shell commands for one ZIP. They hold only numbers, hashes and names that we made: nobody's text.

import { EVIDENCE_MEMBERS } from '@rubrica/shared/contracts';
import type { Voucher } from './certificate-shelf';
import type { FiledSignature, FiledToken } from './collect-proofs';

const { root, xml, audit } = EVIDENCE_MEMBERS;

/** Shows every certificate: one appended to a genuine root would be trusted along with it. */
export const FINGERPRINTS = `awk -v c='openssl x509 -noout -fingerprint -sha256' '{print | c} /END CERT/ {close(c)}' ${root}`;

export const MEMBER_HASHES = String.raw`sed -n 's/^ *<Archivo .* nombre="\([^"]*\)" sha256="\([^"]*\)".*/\2  \1/p' ${xml} | sha256sum -c`;

export function countMembers(count: number): string {
  return `test "$(find . -type f | wc -l)" -eq ${count} && echo 'No sobra ningún archivo'`;
}

/** Left to itself, xmlsec1 also accepts the system's authorities, and a bare key in the XML. */
export function verifyXml(time: Date): string {
  const at = time.toISOString().slice(0, 19).replace('T', ' ');
  return `TZ=UTC SSL_CERT_FILE=/dev/null SSL_CERT_DIR=/dev/null xmlsec1 --verify --enabled-key-data x509 --trusted-pem ${root} --verification-time '${at}' ${xml}`;
}

export function verifyAudit(documentId: string, head: string): string {
  return String.raw`grep -a '^{"hash"' ${audit} | sed 's/,$//' | (
  hash=$(printf %s ${documentId} | sha256sum | cut -c 1-64)
  while IFS= read -r linea; do
    case $linea in *"\"previousHash\":\"$hash\""*) ;; *) exit 1 ;; esac
    hash=$(printf '{%s' "${'${linea#*,}'}" | sha256sum | cut -c 1-64)
    case $linea in "{\"hash\":\"$hash\","*) ;; *) exit 1 ;; esac
  done
  test "$hash" = ${head}
) && echo 'Bitácora íntegra'`;
}

function trusting({ file, isSelfSigned }: Voucher, time: Date): string {
  const seconds = Math.floor(time.getTime() / 1000);
  return `-CAfile ${file}${isSelfSigned ? '' : ' -partial_chain'} -attime ${seconds}`;
}

/** `openssl cms`, unlike `openssl ts`, would also trust the system's authorities. */
function trustingOnly(voucher: Voucher, time: Date): string {
  return `-purpose any -no-CApath -no-CAstore ${trusting(voucher, time)}`;
}

/** Prints the bytes of the PDF that a signature covers. */
function coveredBytes({ pdf, range }: FiledSignature): string {
  return `{ head -c ${range.gapStart} ${pdf}; head -c ${range.end} ${pdf} | tail -c +${range.gapEnd + 1}; }`;
}

/** `openssl ts -verify` demands a key usage that real providers lack, so theirs are checked as CMS. */
export function verifyOutsideToken(token: FiledToken, printStamped: string): string[] {
  const open = `openssl ts -reply -in ${token.file} -token_out | openssl cms -verify -inform DER -binary`;
  const hash = `$(${printStamped} | openssl dgst -${token.digestName} -r | cut -d ' ' -f 1)`;
  return [
    `${open} ${trustingOnly(token.voucher, token.time)} -out /dev/null`,
    `${open} -noverify | openssl asn1parse -inform DER | grep -i "${hash}"`,
  ];
}

function verifyToken(signature: FiledSignature, token: FiledToken): string[] {
  const file = signature.cms?.stampedFile;
  if (!token.voucher.isOurs) {
    return verifyOutsideToken(token, file ? `cat ${file}` : coveredBytes(signature));
  }
  const verify = `openssl ts -verify -in ${token.file} ${trusting(token.voucher, token.time)}`;
  return [
    file ? `${verify} -data ${file}` : `${coveredBytes(signature)} | ${verify} -data /dev/stdin`,
  ];
}

export function verifySignature(signature: FiledSignature): string[] {
  const { cms, token, ocsp, signerFile } = signature;
  const commands: string[] = [];
  if (cms) {
    // A chain takes an issuer, and a proven time. Without them the signature is tied to its signer.
    const trust =
      token && cms.voucher.file !== signerFile
        ? trustingOnly(cms.voucher, token.time)
        : `-noverify -nointern -certfile ${signerFile}`;
    const verify = `openssl cms -verify -inform DER -binary -in ${cms.file} ${trust} -out /dev/null`;
    commands.push(
      cms.isDetached ? `${coveredBytes(signature)} | ${verify} -content /dev/stdin` : verify,
    );
  }
  if (token) commands.push(...verifyToken(signature, token));
  if (ocsp && cms && token) {
    const about = `-issuer ${ocsp.issuerFile} -cert ${signerFile} -no_nonce`;
    const trust = `-verify_other ${ocsp.responderFile} -no-CApath -no-CAstore ${trusting(cms.voucher, token.time)}`;
    commands.push(`openssl ocsp -respin ${ocsp.file} ${about} ${trust}`);
  }
  return commands;
}

/** The hash that a wallet signed is that of the file as it was, and the seal covers its signature. */
export function verifyWallet(filed: FiledSignature): string[] {
  if (!filed.wallet) return [];
  const { length, sha256, signature } = filed.wallet;
  return [
    `head -c ${length} ${filed.pdf} | sha256sum | grep ${sha256}`,
    `${coveredBytes(filed)} | grep -a -o ${signature}`,
  ];
}
