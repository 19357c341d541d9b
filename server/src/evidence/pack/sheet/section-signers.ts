import {
  CHANNEL_WORDS,
  ID_TYPE_WORDS,
  NOT_OF_SAT,
  REVOCATION_WORDS,
  VIEWER_WORDS,
  describeBrowser,
  describeIdentity,
  describeLocation,
} from '@rubrica/shared/contracts';
import type { SignatureRecord, SignerLocation } from '@rubrica/shared/contracts';
import type { EvidenceRecord } from '../record';
import { KIND_NAMES } from '../words';
import {
  LABEL_WIDTH,
  cellOf,
  columnTitles,
  facts,
  hash,
  heading,
  labelOf,
  type Fact,
} from './blocks';
import type { Flow } from './flow';
import { COLORS, STYLES, type Span } from './styles';
import { inMexicoCity, inUtc } from './times';

const METHODS = {
  drawn: 'dibujó su firma',
  typed: 'escribió su nombre como firma',
  uploaded: 'subió una imagen de su firma',
};

const KEY_PLACES = {
  signer:
    'La firma llegó ya hecha: la petición con la que se firmó no traía la llave ni su contraseña',
  server:
    'Se envió a la plataforma con su contraseña, por la API, y se abrió en la memoria del servidor sin guardarse',
};

const UNMAILED = 'Confirmó un código que se guardó en el servidor, sin enviarse';
const FROM_CARD = 'Según se leyó en su identificación';
const UNRECORDED = 'Sin registro';
/** A signer's name needs this much of their details below it. */
const KEEP = 110;

function muted(text: string): Span[] {
  return [[text, STYLES.label]];
}

function noted(value: string, note: string): Span[] {
  return [
    [value, STYLES.body],
    [note, STYLES.note],
  ];
}

/** A signer types a name only when the company gave none. */
function provenName({ fiel, identity, invited, name }: SignatureRecord): Span[] {
  if (fiel) return noted(fiel.name, 'Según su certificado');
  if (identity?.name) return noted(identity.name, FROM_CARD);
  const isTyped = invited.name === null && ![invited.email, invited.phone].includes(name);
  return isTyped ? noted('Sin comprobar', `Firmó con el nombre ${name}`) : muted('Sin comprobar');
}

function howProven({ provenBy, wasCodeSent, isCodeReused }: SignatureRecord): string {
  if (!wasCodeSent) return UNMAILED;
  const via = provenBy === 'email' ? '' : ` por ${CHANNEL_WORDS[provenBy]}`;
  const where = isCodeReused ? ', al abrir otro documento de la misma empresa' : '';
  return `Confirmó el código que se envió ahí${via}${where}`;
}

function writeIdentity(flow: Flow, signature: SignatureRecord): void {
  const { invited, fiel, identity, provenAddress, provenBy } = signature;
  const address = noted(provenAddress, howProven(signature));
  const curp = fiel?.curp ?? null;
  const cardCurp = identity?.curp ? noted(identity.curp, FROM_CARD) : null;
  const rows: [label: string, invited: string | null, proven: string | Span[] | null][] = [
    ['Nombre', invited.name, provenName(signature)],
    ['Correo', invited.email, provenBy === 'email' ? address : null],
    ['Teléfono', invited.phone, provenBy === 'email' ? null : address],
    ['RFC', invited.rfc, fiel?.rfc ?? null],
    ['RFC del representante', null, fiel?.representativeRfc ?? null],
    [
      'CURP',
      invited.curp,
      curp && fiel?.representativeRfc ? noted(curp, 'Del representante legal') : (curp ?? cardCurp),
    ],
    ['Wallet', null, signature.wallet && noted(signature.wallet, 'Controla su llave')],
    ['Carácter', invited.capacity, null],
  ];
  columnTitles(flow, [['Identidad', LABEL_WIDTH], ['Invitada por la empresa'], ['Comprobada']]);
  for (const [label, stated, proven] of rows) {
    if (stated === null && proven === null) continue;
    const cells = [stated ?? muted('No indicado'), proven ?? muted('Sin comprobar')].map(cellOf);
    flow.row([labelOf(label), ...cells], { hasRule: true, padding: 2.5 });
  }
}

function writeTimes(flow: Flow, signature: SignatureRecord): void {
  const rows: [label: string, time: string | null][] = [
    ['Invitación', signature.invitedAt],
    ['Confirmó su código', signature.codeVerifiedAt],
    [signature.viewerSkipped ? 'Recibió el archivo' : 'Abrió el documento', signature.viewedAt],
    ['Código de firma', signature.signingCodeVerifiedAt],
    ['Firmó', signature.signedAt],
  ];
  columnTitles(flow, [['Momento', LABEL_WIDTH], ['Ciudad de México'], ['UTC']], 68);
  for (const [label, time] of rows) {
    if (time === null) continue;
    const cells = [inMexicoCity(time), inUtc(time)].map(cellOf);
    flow.row([labelOf(label), ...cells], { hasRule: true, padding: 2.5 });
  }
}

function fielFacts({ fiel, keyOpenedBy }: SignatureRecord): Fact[] {
  if (!fiel) return [];
  return [
    ['Número del certificado', hash(fiel.serial)],
    [
      'Emisor del certificado',
      fiel.issuedBySat ? fiel.issuer : noted(fiel.issuer, `Es ${NOT_OF_SAT}`),
    ],
    ['Vigencia', `${inUtc(fiel.notBefore)} a ${inUtc(fiel.notAfter)}`],
    ['Revocación', REVOCATION_WORDS[fiel.revocation]],
    ['Llave privada', keyOpenedBy && KEY_PLACES[keyOpenedBy]],
  ];
}

function identityFacts({ identity, fiel }: SignatureRecord): Fact[] {
  if (!identity) return [];
  const { reportId, linkedBy, documentType, name, curp } = identity;
  const link =
    linkedBy === 'address'
      ? 'El reporte lleva la misma dirección que confirmó el firmante'
      : 'La empresa indicó que el reporte es de este firmante';
  return [
    ['Verificación de identidad', noted(describeIdentity(identity), link)],
    ['Folio del reporte', hash(reportId)],
    ['Identificación', documentType && ID_TYPE_WORDS[documentType]],
    // The table above shows the certificate's holder, who may be someone else.
    ['Titular de la identificación', fiel ? [name, curp].filter(Boolean).join(', ') || null : null],
  ];
}

function placeOf(location: SignerLocation): string {
  const words = describeLocation(location).replace(/^Ubicación /, '');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function writeRecord(flow: Flow, signature: SignatureRecord): void {
  const { ip, userAgent, location, viewerFailed, viewerSkipped } = signature;
  columnTitles(flow, [['Registro de la firma']]);
  facts(flow, [
    ['Folio de la firma', hash(signature.id)],
    ...fielFacts(signature),
    ...identityFacts(signature),
    ['Firma EIP-712', signature.walletSignature && hash(signature.walletSignature)],
    ['Dirección IP', ip ?? muted(UNRECORDED)],
    ['Navegador', userAgent ? noted(describeBrowser(userAgent), userAgent) : muted(UNRECORDED)],
    ['Ubicación', location ? placeOf(location) : muted(UNRECORDED)],
    ['Visor', viewerFailed ? VIEWER_WORDS.failed : null],
    ['Visor', viewerSkipped ? VIEWER_WORDS.skipped : null],
    ['SHA-256 del PDF mostrado', hash(signature.servedSha256)],
    ['SHA-256 tras su firma', hash(signature.sha256)],
    ['Consentimiento aceptado', `«${signature.consent}»`],
  ]);
}

export function writeSigners(flow: Flow, { signatures }: EvidenceRecord): void {
  heading(flow, signatures.length === 1 ? 'Firmante' : 'Firmantes', KEEP + 60);
  signatures.forEach((signature, index) => {
    const { name, kind, method } = signature;
    const how = kind === 'graphic' && method ? `: ${METHODS[method]}` : '';
    const position = `Firma ${index + 1} de ${signatures.length}`;
    const spans: Span[] = [
      [name, STYLES.name],
      [`${position}  ·  ${KIND_NAMES[kind]}${how}`, STYLES.body],
    ];
    flow.skip(index === 0 ? 8 : 16);
    flow.row([{ spans }], {
      fill: COLORS.tint,
      bar: flow.accent,
      hasRule: true,
      padding: 6,
      keep: KEEP,
    });

    flow.onNewPage = () => {
      const continued: Span = [`${position} (continuación)`, STYLES.strong];
      flow.row([{ spans: [continued] }], { fill: COLORS.tint, bar: flow.accent, hasRule: true });
    };
    writeIdentity(flow, signature);
    writeTimes(flow, signature);
    writeRecord(flow, signature);
    flow.onNewPage = null;
  });
}
