import { EVIDENCE_MEMBERS, walletTypedData } from '@rubrica/shared/contracts';
import { isDocumentId } from '../../layout';
import { ECONOMIA_ROOT } from '../../pki/pinned';
import { IDENTITY_FOLDER } from '../assemble-evidence';
import { tokenMemberName } from '../members';
import type { EvidenceRecord } from '../record';
import type { Voucher } from './certificate-shelf';
import type { FiledSignature, Proofs } from './collect-proofs';
import * as commands from './commands';

interface GuideInput {
  record: EvidenceRecord;
  proofs: Proofs;
  memberCount: number;
  hasReports: boolean;
  now: Date;
}

const { pdf, original, sheet, xml, audit, root } = EVIDENCE_MEMBERS;

function heading(title: string): string {
  return `\n${title}\n${'-'.repeat(title.length)}`;
}

/** Commands, and nothing else, are indented by four spaces. */
function command(text: string): string {
  return text.replace(/^/gm, '    ');
}

function asPrinted(fingerprint: string): string {
  return fingerprint.toUpperCase().replace(/..(?!$)/g, '$&:');
}

function opening({ record }: GuideInput): string[] {
  return [
    `PAQUETE DE EVIDENCIA: CÓMO COMPROBARLO
======================================

Folio del documento: ${record.document.id}
SHA-256 del PDF final: ${record.document.finalSha256}`,
    `${pdf}   El documento con todas sus firmas
${original}            El archivo tal como se subió
${sheet}   Quién firmó, cómo y cuándo, para leerse
${xml}         Lo mismo, firmado, y el hash de cada uno de los demás archivos
${audit}           Los eventos del documento, encadenados por sus hashes
firmas/                 Cada firma y su sello de tiempo, extraídos de los PDF
certificados/           Los certificados que los acompañan
${root}                La raíz de la instalación que selló el paquete`,
    `No hace falta Rúbrica ni conexión. Descomprime el ZIP y ejecuta en esa carpeta las líneas con
sangría, en una terminal de Linux con OpenSSL 3, xmlsec1 y pdfsig (poppler-utils). Cada certificado
se juzga a la fecha en que se usó, así que los comandos sirven aunque ya haya vencido.`,
  ];
}

function reports({ record, hasReports }: GuideInput): string[] {
  if (!record.signatures.some(({ identity }) => identity)) return [];
  return [
    hasReports
      ? `La carpeta ${IDENTITY_FOLDER} trae los reportes de identidad de los firmantes, con sus imágenes. Son
datos personales: no compartas este paquete. Cada firmante puede descargar una copia sin ellos.`
      : 'Esta copia no trae los reportes de identidad de los firmantes, ni sus imágenes.',
    'El hash de cada imagen entró en la bitácora al firmar, en el evento identity_verified.',
  ];
}

function trust({ proofs }: GuideInput): string[] {
  return [
    heading('1. La raíz'),
    `ADVERTENCIA: el ${root} de este ZIP no prueba nada por sí solo. Quien falsifique un paquete
puede incluir su propia raíz, y reescribir esta guía. Compara cada huella que muestre este comando
con una obtenida por otro medio: el correo que avisó que el documento se completó, o el operador de
la instalación. Si alguna no coincide, no confíes en lo demás.`,
    command(commands.FINGERPRINTS),
    `Al sellar el paquete eran:\n${proofs.roots.map(({ fingerprint }) => asPrinted(fingerprint)).join('\n')}`,
  ];
}

function files({ memberCount, now }: GuideInput): string[] {
  return [
    heading('2. El certificado XML y los archivos'),
    'La firma del XML. Debe decir OK:',
    command(commands.verifyXml(now)),
    `Los hashes que el XML declara. Cada archivo debe decir OK, y deben ser ${memberCount} con el XML:`,
    command(commands.MEMBER_HASHES),
    command(commands.countMembers(memberCount)),
  ];
}

function outsideNote(what: string, voucher: Voucher | undefined): string[] {
  if (!voucher || voucher.isOurs) return [];
  const source = voucher.fingerprint === ECONOMIA_ROOT ? 'la Secretaría de Economía' : 'su emisor';
  return [
    `${what} no depende de ${root}, sino de ${voucher.file}.`,
    `Confirma con ${source} esta huella SHA-256:`,
    asPrinted(voucher.fingerprint),
  ];
}

function walletStep(filed: FiledSignature): string[] {
  if (!filed.wallet) return [];
  const { wallet, sha256 } = filed.wallet;
  const { domain } = walletTypedData(sha256);
  return [
    `Esta firma lleva además la de una wallet. Estos comandos deben mostrar el hash del archivo que la
wallet firmó, y su firma:`,
    ...commands.verifyWallet(filed).map(command),
    `OpenSSL no sabe recuperar una dirección. Dale esa firma y este mensaje a cualquier herramienta de
EIP-712, como verifyTypedData de ethers:
Dominio: ${JSON.stringify(domain)}
Tipo: DocumentToSign(bytes32 hash)
hash: 0x${sha256}
Debe dar la dirección ${wallet}. Eso prueba el control de una llave, no una identidad.`,
  ];
}

function signature(filed: FiledSignature): string[] {
  const { position, cms, token, ocsp, signerFile } = filed;
  const title = position === null ? 'Sello de la hoja de evidencia' : `Firma ${position} del PDF`;
  const lines = [
    `${title}${cms ? '' : ' (sello de tiempo del documento)'}: ${signerFile}`,
    ...outsideNote('Su certificado', cms?.voucher),
    ...outsideNote('Su sello de tiempo', token?.voucher),
    ...(token ? [] : ['No tiene sello de tiempo: se comprueba la firma, pero no su certificado.']),
    ...(cms?.isDetached === false
      ? ['Es de un formato antiguo: solo pdfsig la compara con el PDF.']
      : []),
    ...(ocsp
      ? [
          'El último comando comprueba la respuesta sobre su revocación. Debe decir «good». Puede avisar que\nsus fechas ya pasaron: habla del momento de la firma.',
        ]
      : []),
  ];
  return [lines.join('\n'), ...commands.verifySignature(filed).map(command), ...walletStep(filed)];
}

function signatures({ proofs }: GuideInput): string[] {
  return [
    heading('3. Las firmas y sus sellos de tiempo'),
    `Cada firma debe decir «Signature is Valid». Lee el texto, porque pdfsig termina sin error aunque
una falle. No sabe comprobar el sello de tiempo del documento, ni juzga aquí los certificados:`,
    command(`pdfsig -no-ocsp -nocert ${pdf}`),
    command(`pdfsig -no-ocsp -nocert ${sheet}`),
    `OpenSSL comprueba ambas cosas, firma por firma, sobre los bytes del PDF que cada una cubre. Debe
decir «Verification successful» o «Verification: OK», y cada grep debe mostrar el hash sellado.
La fecha de un sello se lee con «openssl ts -reply -text -in» y su archivo .tsr.`,
    ...proofs.signatures.flatMap(signature),
  ];
}

function chain({ record }: GuideInput): string[] {
  return [
    heading('4. La bitácora'),
    `El hash de un evento es el SHA-256 de sus demás campos en JSON canónico (RFC 8785), que es como
aparecen en su línea. Entre ellos está previousHash: el hash del evento anterior o, en el primero,
el SHA-256 del folio. El último de los ${record.audit.events.length} eventos debe dar el hashFinal que declara el XML:`,
    command(commands.verifyAudit(record.document.id, record.audit.head)),
  ];
}

function constancia({ record, proofs }: GuideInput): string[] {
  const title = heading('5. Constancia NOM-151');
  const none =
    'Este paquete no tiene constancia NOM-151. Los sellos de tiempo anteriores no lo son.';
  if (!record.constancia) return [title, none];

  const { nom151 } = record.constancia;
  const file = tokenMemberName(nom151);
  const token = proofs.providerToken;
  const what = nom151
    ? `${file} cubre el PDF final. «openssl ts -verify» rechaza por error constancias
auténticas, porque el certificado del prestador no declara el uso timeStamping. Compruébala así:`
    : `${none}\nTampoco se pudo comprobar como tal ${file}, que entregó un proveedor.`;
  if (!token) {
    const unsigned = 'No trae el certificado de su emisor, así que solo puede leerse:';
    return [title, `${what}\n${unsigned}`, command(`openssl ts -reply -text -in ${file}`)];
  }
  return [
    title,
    what,
    ...commands.verifyOutsideToken(token, `cat ${pdf}`).map(command),
    outsideNote(nom151 ? 'La constancia' : 'Ese sello', token.voucher).join('\n'),
  ];
}

/** The page that tells an expert how to check this very ZIP. It quotes nobody's text. */
export function writeGuide(input: GuideInput): Buffer {
  const { document, audit: trail } = input.record;
  if (!isDocumentId(document.id) || !/^[0-9a-f]{64}$/.test(trail.head)) {
    throw new Error('An id or a hash is not hex, and must not reach a shell');
  }
  const sections = [opening, reports, trust, files, signatures, chain, constancia];
  const paragraphs = sections.flatMap((section) => section(input)).filter(Boolean);
  return Buffer.from(`${paragraphs.join('\n\n')}\n`);
}
