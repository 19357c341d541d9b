import type { AuditEvent, SignerLocation } from './audit';
import { describeBrowser } from './describe-browser';
import type { SignerProgress } from './documents';
import { REVOCATION_WORDS } from './fiel';
import { CHANNEL_WORDS } from './status-labels';

export interface EventDescription {
  sentence: string;
  /** What a person said or did, beyond the sentence. */
  notes: string[];
  /** IP, browser and location. */
  origin: string[];
  /** For an expert. */
  evidence: { label: string; value: string }[];
}

export const VIEWER_WORDS = {
  failed: 'Su navegador no pudo mostrar las páginas, y descargó el PDF',
  skipped:
    'Lo firmó junto con otros documentos: su navegador abrió el archivo, pero no mostró sus páginas',
};

const METHODS: Partial<Record<string, string>> = {
  drawn: 'Dibujó su firma',
  typed: 'Escribió su nombre como firma',
  uploaded: 'Subió una imagen de su firma',
};

const EVIDENCE_LABELS = Object.entries({
  name: 'Nombre',
  rfc: 'RFC',
  curp: 'CURP',
  certificateSerial: 'Número del certificado',
  verifiedAt: 'Hora en que confirmó el código',
  verifiedEvent: 'Hash del evento en que lo confirmó',
  consent: 'Consentimiento aceptado',
  signatureId: 'Folio de la firma',
  reportId: 'Reporte de identidad',
  validity: 'Resultado automático',
  servedSha256: 'SHA-256 del PDF que se le mostró',
  sha256: 'SHA-256 del PDF',
  tokenSha256: 'SHA-256 del sello',
});

function sentenceOf({ type, actor, data }: AuditEvent, signer: string): string {
  const company = actor === 'api' ? 'Una integración' : (actor ?? 'La plataforma');
  const to = data.to ?? signer;
  const withAddress = to === signer ? signer : `${signer} (${to})`;
  const isPhone = data.channel === 'sms' || data.channel === 'whatsapp';
  const via = isPhone ? ` por ${CHANNEL_WORDS[data.channel === 'sms' ? 'sms' : 'whatsapp']}` : '';
  const ownAddress = isPhone ? 'su teléfono' : 'su correo';
  const ofAddress = to === signer ? ownAddress : to;
  const sent = (what: string): string =>
    data.delivery === 'saved'
      ? `${what.charAt(0).toUpperCase()}${what.slice(1)} para ${to} se guardó en el servidor, sin enviarse`
      : `Se envió ${what} a ${to}${via}`;
  const sentences: Record<AuditEvent['type'], string> = {
    created: `${company} creó el documento`,
    signer_added: `${company} agregó a ${to} como firmante`,
    registration_closed: 'Se cerró el registro de firmantes',
    signer_corrected:
      (data.from ?? to) === to
        ? `${company} corrigió los datos de ${to}`
        : `${company} cambió ${data.from} por ${to}, y el enlace anterior dejó de servir`,
    invited: sent('la invitación'),
    reminded: sent('un recordatorio'),
    invite_resent: `${company} pidió enviar de nuevo la invitación a ${to}`,
    code_requested: `Se pidió un código para ${withAddress}${via}`,
    code_failed: `Se escribió un código incorrecto con el enlace de ${signer}`,
    code_verified: `${signer} confirmó el código de ${ofAddress}`,
    code_reused: `${signer} entró con el código de ${ofAddress} que confirmó en otro documento`,
    signing_code_requested: `Se pidió un código de firma para ${withAddress}${via}`,
    signing_code_failed: `${signer} escribió un código de firma incorrecto`,
    signing_code_verified: `${signer} confirmó su código de firma`,
    viewed: `${signer} abrió el documento`,
    identity_verified:
      data.decision === 'approved'
        ? `La firma de ${signer} se apoya en una verificación de identidad aprobada por la empresa`
        : `La firma de ${signer} se apoya en una verificación de identidad superada`,
    field_filled: data.reportId
      ? `El campo «${data.label ?? data.key}» de ${signer} se llenó con su reporte de identidad`
      : `${signer} llenó el campo «${data.label ?? data.key}»`,
    signed: `${signer} firmó el documento`,
    declined: `${signer} rechazó el documento`,
    cancelled: `${company} canceló el documento`,
    expired: 'Terminó el plazo para firmar',
    sealing_failed: 'Falló un intento de sellar el documento',
    completed: 'El documento quedó completado y sellado',
    constancia_requested: `${company} pidió una constancia NOM-151`,
    constancia_unverified: 'El proveedor entregó un sello que no se pudo comprobar como constancia',
    certified: `${company} añadió una constancia NOM-151`,
  };
  return sentences[type];
}

function revocationOf(data: AuditEvent['data']): string {
  return REVOCATION_WORDS[data.revocation === 'good' ? 'good' : 'unchecked'];
}

export function describeLocation(location: SignerLocation): string {
  if ('withheld' in location) {
    return location.withheld === 'refused'
      ? 'No compartió su ubicación'
      : 'Ubicación no disponible';
  }
  const { latitude, longitude, accuracy } = location;
  const margin = accuracy === undefined ? '' : ` (±${Math.round(accuracy)} m)`;
  return `Ubicación ${latitude.toFixed(5)}, ${longitude.toFixed(5)}${margin}`;
}

function present(items: (string | false | null | undefined)[]): string[] {
  return items.filter((item): item is string => Boolean(item));
}

type Person = Pick<SignerProgress, 'id' | 'name' | 'email' | 'phone'>;

/** What was done through an address that was later corrected is not put to the signer's name. */
function whoOf({ actor, data, type }: AuditEvent, signer: Person | undefined): string {
  const isSignersOwn = /^(code_|signing_code_|viewed|field_filled)/.test(type);
  const isFormer =
    isSignersOwn && actor !== null && ![signer?.email, signer?.phone].includes(actor);
  if (isFormer) return actor;
  return signer?.name ?? signer?.email ?? signer?.phone ?? actor ?? data.to ?? 'Un firmante';
}

/** An audit event in plain Spanish. */
export function describeEvent(event: AuditEvent, signers: Person[]): EventDescription {
  const { data, ip, userAgent, location } = event;
  const signer = signers.find(({ id }) => id === event.signerId);
  const evidence = [
    ...EVIDENCE_LABELS.map(([key, label]) => ({ label, value: data[key] ?? '' })),
    ...Object.entries(data)
      .filter(([key]) => key.startsWith('image:'))
      .map(([key, value]) => ({ label: `SHA-256 de ${key.slice('image:'.length)}`, value })),
    { label: 'Navegador', value: userAgent ?? '' },
    { label: 'Hash de este evento', value: event.hash },
  ];

  return {
    sentence: sentenceOf(event, whoOf(event, signer)),
    notes: present([
      data.reason && `Motivo: ${data.reason}`,
      data.method && METHODS[data.method],
      data.kind === 'fiel' && `Firmó con la e.firma de ${data.name} (${revocationOf(data)})`,
      data.wallet && `Firmó con la wallet ${data.wallet}`,
      event.type.includes('code_') &&
        data.delivery === 'saved' &&
        'El código se guardó en el servidor, sin enviarse',
      data.issuer && `Emisor: ${data.issuer}`,
      data.viewer === 'failed' && VIEWER_WORDS.failed,
      data.viewer === 'skipped' && VIEWER_WORDS.skipped,
    ]),
    origin: present([
      ip && `IP ${ip}`,
      userAgent && describeBrowser(userAgent),
      location && describeLocation(location),
    ]),
    evidence: evidence.filter(({ value }) => value !== ''),
  };
}
