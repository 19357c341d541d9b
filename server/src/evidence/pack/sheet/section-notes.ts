import { EVIDENCE_MEMBERS, KYC_LIMITS_NOTE, type SignerKind } from '@rubrica/shared/contracts';
import { readCertificates } from '../../pki/anchors';
import type { EvidenceInput } from '../build-evidence';
import type { EvidenceRecord } from '../record';
import { KIND_NAMES } from '../words';
import { facts, hash, heading, paragraph, type Fact } from './blocks';
import type { Flow } from './flow';
import { STYLES } from './styles';
import { bothTimes } from './times';

const PROVES: Record<SignerKind, string> = {
  graphic:
    'Quien tenía acceso al correo o teléfono indicado confirmó un código, aceptó el consentimiento y firmó. ' +
    'El sello de la plataforma da cuenta de ello y permite detectar cambios posteriores. No es una ' +
    'firma electrónica avanzada: el firmante no usó una llave propia, y la firma por sí sola no comprueba su nombre.',
  fiel:
    'La firma se hizo con la llave privada del certificado indicado, que estaba vigente y provenía ' +
    'de una autoridad en la que confía esta instalación. Permite detectar cambios posteriores. No ' +
    'prueba que solo su titular tuviera la llave y la contraseña, ni sus facultades para obligar a otros.',
  block_chain:
    'La llave de la wallet indicada firmó el hash del PDF mostrado, y el sello de la plataforma da cuenta ' +
    'del resto. Prueba el control de una llave, no la identidad de quien la controla. Nada se publicó en una cadena.',
};

const REPORT_PROVES = `Antes de la firma se leyó una identificación y se comparó su retrato con una selfie. ${KYC_LIMITS_NOTE}`;

const ALSO_PROVES: Fact[] = [
  [
    'Sellos de tiempo',
    'Muestran que el archivo ya existía a esa hora, según el reloj de quien los emite. Los del PDF ' +
      'no son una constancia NOM-151.',
  ],
  [
    'IP, navegador y ubicación',
    'La IP es la que vio el servidor. El navegador y la ubicación son los que informó el ' +
      'dispositivo del firmante, y no se comprobaron.',
  ],
];

const NO_CONSTANCIA = 'Al emitirse esta hoja, el documento no tiene constancia NOM-151.';

export function writeConstancia(flow: Flow, { constancia }: EvidenceRecord): void {
  heading(flow, 'Constancia de conservación (NOM-151)', 40);
  if (!constancia) {
    const why =
      'Solo la emite un prestador de servicios de certificación acreditado por la Secretaría de Economía.';
    paragraph(flow, [NO_CONSTANCIA, STYLES.strong], [why, STYLES.label]);
    return;
  }
  if (constancia.nom151) {
    const issued = constancia.onOperatorsWord
      ? 'Un proveedor emitió una constancia sobre el PDF final. Que esté acreditado, o que esa política sea de constancias, lo declara el operador de esta instalación.'
      : 'Un prestador acreditado por la Secretaría de Economía emitió una constancia sobre el PDF final.';
    paragraph(flow, [issued, STYLES.body]);
  } else {
    const other =
      'Un proveedor entregó este sello de tiempo, que no se pudo comprobar como constancia.';
    paragraph(flow, [NO_CONSTANCIA, STYLES.strong], [other, STYLES.label]);
  }
  facts(flow, [
    ['Emisor', constancia.issuer ?? 'Desconocido: el sello no trae su certificado'],
    ['Fecha', bothTimes(constancia.time)],
    ['Número de serie', hash(constancia.serial)],
    ['Política', hash(constancia.policy)],
    [`${constancia.hashAlgorithm.replace('sha', 'SHA-')} que cubre`, hash(constancia.hash)],
    ['Origen', constancia.source === 'upload' ? 'La subió la empresa' : 'Se pidió al proveedor'],
  ]);
}

export function writeScope(flow: Flow, { signatures }: EvidenceRecord): void {
  const kinds = [...new Set(signatures.map(({ kind }) => kind))];
  heading(flow, 'Qué prueba esta evidencia, y qué no');
  const hasReports = signatures.some(({ identity }) => identity);
  facts(flow, [
    ...kinds.map((kind): Fact => [KIND_NAMES[kind], PROVES[kind]]),
    ['Verificación de identidad', hasReports ? REPORT_PROVES : null],
    ...ALSO_PROVES,
  ]);
}

export function writeHowToCheck(flow: Flow, { record, rootPem, now }: EvidenceInput): void {
  const offline =
    `El paquete de evidencia (ZIP) se comprueba con herramientas estándar y sin esta plataforma, ` +
    `como explica su archivo ${EVIDENCE_MEMBERS.guide}. Compara la huella de la raíz con una obtenida ` +
    'por otro medio, como el correo que avisó que el documento se completó.';
  const roots = readCertificates(rootPem).map(({ name, fingerprint }, index): Fact => [
    index === 0 ? 'Huella SHA-256 de la raíz' : 'Certificado del operador',
    [...hash(fingerprint), [name, STYLES.note]],
  ]);
  heading(flow, 'Cómo comprobarlo', 120);
  facts(flow, [
    ['En línea', record.verifyUrl],
    ['Sin conexión', offline],
    ...roots,
    ['Esta hoja se emitió', bothTimes(now.toISOString())],
  ]);
  if (flow.fonts.hasStandIns) {
    const note =
      'Un código como [U+4E2D] es el número Unicode de un carácter que la tipografía de esta hoja ' +
      'no puede mostrar.';
    paragraph(flow, [note, STYLES.note]);
  }
}
