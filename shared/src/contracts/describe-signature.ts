import { describePages } from './describe-changes';
import { NOT_OF_SAT, REVOCATION_WORDS } from './fiel';
import type { VerifiedSignature } from './verification';

export type VerificationTone = 'success' | 'warning' | 'error';

export interface SignatureDescription {
  title: string;
  lines: string[];
  tone: VerificationTone;
}

const KINDS: Record<VerifiedSignature['kind'], string> = {
  graphic: 'Firma electrónica simple, dibujada o escrita',
  fiel: 'Firma con e.firma (FIEL)',
  block_chain: 'Firma con wallet: prueba el control de una llave, no una identidad',
  seal: 'Sello de la plataforma: no es la firma de una persona',
  timestamp: 'Prueba que el archivo ya existía a esa hora. No es una constancia NOM-151',
  certificate: 'Firma con certificado digital',
};

const TIME_SOURCES = {
  trusted_timestamp: 'según un sello de tiempo de confianza',
  untrusted_timestamp: 'según un sello de tiempo que no es de confianza',
  claimed: 'según quien firmó, sin sello de tiempo',
};

function formatTime(time: string, timeZone: string | undefined): string {
  return new Intl.DateTimeFormat('es-MX', {
    dateStyle: 'long',
    timeStyle: 'long',
    hourCycle: 'h23',
    timeZone,
  }).format(new Date(time));
}

function describeHolder({ fiel, issuedBySat }: VerifiedSignature): string[] {
  if (!fiel) return [];
  const curp = fiel.curp ? [`CURP ${fiel.curp}`] : [];
  const standing = issuedBySat ? 'una autoridad del SAT' : NOT_OF_SAT;
  const serial = `Número del certificado: ${fiel.serial}, emitido por ${fiel.issuer}, ${standing}`;
  if (!fiel.representativeRfc) return [[`RFC ${fiel.rfc}`, ...curp].join(', '), serial];
  const representative = [`RFC ${fiel.representativeRfc}`, ...curp].join(', ');
  return [`RFC ${fiel.rfc}`, `Representante legal: ${representative}`, serial];
}

function describeWallet({ wallet, kind }: VerifiedSignature): string | null {
  if (!wallet) return null;
  if (kind === 'block_chain') return `Wallet: ${wallet}`;
  return `La wallet ${wallet} firmó una versión anterior del archivo. Lo demás depende de un sello que no pudimos comprobar`;
}

export function describeSignature(
  signature: VerifiedSignature,
  position: number,
  timeZone: string | undefined,
): SignatureDescription {
  const { kind, name, email, time, timeSource, trusted, pages, rootFingerprint } = signature;
  if (!signature.intact) {
    const lines = ['No corresponde al contenido del archivo, o no se puede leer.'];
    return { title: `${position}. Firma no válida`, lines, tone: 'error' };
  }

  const titles: Partial<Record<typeof kind, string>> = {
    timestamp: 'Sello de tiempo',
    seal: 'Sello de la plataforma',
  };
  const certificate = `Certificado: ${signature.certificateName ?? 'sin nombre'}`;
  const lines = [
    KINDS[kind],
    ...describeHolder(signature),
    describeWallet(signature),
    email && `${email.includes('@') ? 'Correo' : 'Teléfono'}: ${email}`,
    time && timeSource ? `${formatTime(time, timeZone)}, ${TIME_SOURCES[timeSource]}` : 'Sin fecha',
    pages.length > 0 && `Visible en ${describePages(pages)}`,
    `${certificate} (${trusted ? 'de confianza' : 'no es de confianza'}; ${REVOCATION_WORDS[signature.revocation]})`,
    rootFingerprint && `Huella SHA-256 de su autoridad: ${rootFingerprint}`,
  ];
  return {
    title: `${position}. ${titles[kind] ?? name ?? 'Firma sin nombre'}`,
    lines: lines.filter((line): line is string => Boolean(line)),
    tone: trusted ? 'success' : 'warning',
  };
}
