import type { Subject } from './subjects';

/**
 * What fields mean, by `name` or by `parent.name`. They are here and not on the schemas because
 * browsers download those.
 */
export type Glossary = Record<string, string>;

const EVERYWHERE: Glossary = {
  page: 'La página de la lista, desde 1.',
  take: 'Cuántos elementos trae cada página.',
  countUpTo:
    'Permite dejar de contar al llegar a este número, o al final de la página. Responde antes en una lista larga.',
  search: 'Texto por buscar.',
  timeZone: 'Zona horaria de las fechas. Si falta, `America/Mexico_City`.',
  from: 'El primer día, como 2026-12-01.',
  to: 'El último día, que también cuenta.',
  documentId: 'El `id` del documento.',
  signerId: 'El `id` del firmante.',
  templateId: 'El `id` del template.',
  proceedingId: 'El `id` del expediente.',
  bulkId: 'El `id` del envío masivo.',
  reportId: 'El `id` del reporte de identidad.',
  externalId: 'Tu propia referencia. La búsqueda de la lista la encuentra.',
  phone: 'Diez dígitos para México, o `+` y la clave del país.',
  hash: 'El SHA-256 del archivo, en hexadecimal.',
};

const SENDING: Glossary = {
  'document.name': 'Si falta, el nombre del archivo.',
  'document.type': 'Un `pagare` admite solo e.firma, salvo que `kinds` diga otra cosa.',
  'document.email': 'Atajo para el correo de un único firmante.',
  dated: 'De qué momento hablan `from` y `to`: el envío, una firma o la conclusión.',
  kind: 'Tiene una firma de este tipo.',
  attention: 'Por vencer, con un mensaje sin entregar, o con el sellado o la constancia fallando.',
  signers: 'Quien no tiene `email` ni `phone` es un lugar libre.',
  index: 'Su lugar entre los firmantes, desde 0.',
  channel: 'Por dónde recibe la invitación y los códigos. Si solo tiene teléfono, `sms`.',
  rfc: 'Su e.firma o su reporte de identidad debe ser de este RFC.',
  curp: 'Su e.firma o su reporte de identidad debe ser de esta CURP.',
  capacity: 'El carácter con que firma, como «Aval». Aparece en la evidencia.',
  kycId: 'Un reporte de identidad que ya es suyo. Implica `requireKyc`.',
  kyc: 'El `id` del reporte de identidad.',
  requireKyc: 'Debe verificar su identidad antes de firmar.',
  redirectUrl: 'A dónde vuelve después de firmar o rechazar.',
  signPlace: 'El recuadro de su firma. Sin él, la firma es invisible.',
  replications: 'Números de página, u otros recuadros, que repiten su firma.',
  requiredFields: 'Lo que debe llenar antes de firmar.',
  kinds: 'Cómo puede firmar: trazo (`graphic`), e.firma (`fiel`) o wallet (`block_chain`).',
  x: 'Desde el borde izquierdo de la página, tal como se ve.',
  y: 'Desde el borde superior.',
  w: 'Ancho.',
  h: 'Alto.',
  ...Object.fromEntries(
    ['signPlace', 'place', 'replications', 'graphicSign'].map((box) => [
      `${box}.page`,
      'La página del PDF, desde 1.',
    ]),
  ),
  sendEmailToUser: 'Con `false`, tú haces llegar cada `inviteUrl`.',
  ordered: 'Cada quien firma después de quienes tienen un `index` menor.',
  keepOpen: 'Deja abierto el registro aunque todos los lugares tengan firmante.',
  allowAllPages: 'Cualquier firmante puede pedir su firma en todas las páginas.',
  nom151: 'Pide una constancia al completarse. Si falta, se pide cuando hay proveedor.',
  requireSigningCode: 'Cada firmante confirma un segundo código justo antes de firmar.',
  remindEveryDays: 'Cada cuántos días se recuerda, hasta cinco veces. Con 0, nunca.',
  expiresInDays: 'En cuántos días vence.',
  expiresAt: 'Cuándo vence: fecha y hora ISO, con su zona.',
  numeroSolicitud: 'El número de un expediente, único en tu empresa.',
  pagesInfo: 'Las unidades de los recuadros de cada página. Sin él, son puntos.',
  documentFields: 'Valores que pone tu empresa.',
  graphicSign: 'Atajo para los recuadros de un único firmante.',
  templateVersion: 'Rechaza la llamada si el template ya no está en esta versión.',
  'template.version': 'Rechaza el cambio si alguien guardó después de esta versión.',
  signerName: 'El nombre de quien firma.',
  optional: 'Puede quedar en blanco al enviar.',
  mapping: 'Por cada destino, `{column}` o un `{value}` para todas las filas.',
  skipInvalid: 'Envía las filas correctas aunque haya otras con problemas.',
  expectedCount: 'Rechaza la llamada si las filas listas no son estas.',
};

const SIGNING: Glossary = {
  code: 'El código de seis dígitos.',
  otp: 'El código de seis dígitos.',
  signInAllPages: 'Repite la firma en todas las páginas.',
  geolocation: 'La ubicación, o el motivo por el que no se dio.',
  viewer: 'Si se le mostraron las páginas. Queda en la evidencia.',
  sha256: 'El SHA-256 del archivo que tiene en pantalla.',
  method: 'Cómo hizo su trazo: dibujado, escrito o subido.',
  cer: 'El certificado de la e.firma (`.cer`).',
  password: 'La contraseña de la llave privada. No se guarda.',
  sign: 'La firma EIP-712.',
  wallet: 'La dirección que firmó.',
  kyc: 'El `id` del reporte de identidad.',
};

const IDENTITY: Glossary = {
  report: 'El `id` del reporte. Es obligatorio, salvo con el token del widget.',
  steps: 'Los pasos, en orden.',
  sendLink: 'Envía el enlace a la persona.',
  redirectUrl: 'A dónde puede volver la persona al terminar.',
  side: '`FRONT` o `BACK`.',
  channel: '`email` o `phone`.',
  nonce: 'El de la prueba de vida. Sirve una vez.',
  validity: 'Lo que concluyeron las comprobaciones.',
  standing: 'Cómo queda el reporte, contando su avance y su revisión.',
  retentionYears: 'Cuántos años se conserva un reporte que respalda una firma.',
};

const CHECKING: Glossary = {
  sha256: 'El SHA-256 del archivo, en hexadecimal.',
  tsrFile: 'La constancia o el sello RFC 3161.',
  originalFile: 'El archivo sellado. Basta su `hash`.',
  hash: 'El hash del archivo, en hexadecimal, en lugar del archivo.',
};

const BY_SUBJECT: Partial<Record<Subject, Glossary>> = {
  documents: SENDING,
  templates: SENDING,
  proceedings: SENDING,
  bulk: SENDING,
  signing: SIGNING,
  reports: IDENTITY,
  widget: IDENTITY,
  evidence: CHECKING,
  verification: CHECKING,
  timestamps: CHECKING,
  webhooks: { webhook: 'La dirección que recibe los eventos. Vacía, los apaga.' },
  company: {
    graceHours: 'Cuántas horas sigue sirviendo el par anterior.',
    ip: 'Direcciones o rangos desde los que sirven las llaves.',
    origin: 'Sitios que pueden insertar el widget y recibir un `redirectUrl`.',
  },
};

export function inputGlossaryOf(subject: Subject | undefined): Glossary {
  return { ...EVERYWHERE, ...(subject && BY_SUBJECT[subject]) };
}

/** Only names that mean the same in every answer. */
export const ANSWER_GLOSSARY: Glossary = {
  hasMore: 'La cuenta se detuvo en `total`, por `countUpTo`, y hay más.',
  view: 'Lo que `document/signer/invite` respondería a este token. Si falta, pídelo ahí.',
  inviteUrl: 'El enlace con el que esta persona firma.',
  unplacedFields: 'Las claves cuyo valor no quedó en el PDF, por no tener recuadro.',
  widgetUrl: 'El enlace con el que la persona se verifica.',
  integrity: 'Si el archivo cambió después de firmarse.',
  known: 'Esta instalación produjo exactamente estos bytes.',
  additions: 'Lo que se puso sobre las páginas después de una firma anterior.',
  standing: 'Cómo queda el reporte, contando su avance y su revisión.',
  undelivered: 'Los mensajes que no han llegado.',
  toSign: 'Los atributos CMS que hay que firmar, en base64.',
};
