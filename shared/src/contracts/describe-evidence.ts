import { listOf } from './describe-changes';
import { describeVerification, type VerificationDescription } from './describe-verification';
import { normalizeLine } from './text';
import type { EvidenceFault, EvidenceVerification, Verification } from './verification';

/** The names of the members that every evidence ZIP has. */
export const EVIDENCE_MEMBERS = {
  guide: 'LEEME.txt',
  pdf: 'documento-firmado.pdf',
  original: 'original.pdf',
  sheet: 'hoja-de-evidencia.pdf',
  xml: 'certificado.xml',
  audit: 'bitacora.json',
  root: 'root.pem',
} as const;

type Verdict = Pick<VerificationDescription, 'headline' | 'tone'>;
type Answer = Omit<VerificationDescription['answers'][number], 'question'>;

const MAX_LISTED = 20;
const MAX_NAME_LENGTH = 80;

const OF_A_MAC = /(^|\/)(\._[^/]+|\.DS_Store)$/;
const REPACKED =
  'Una Mac añade archivos con esos nombres al volver a comprimir: usa el ZIP tal como se descargó.';

/** Whoever adds a member chooses its name. */
function quote(member: string): string {
  const letters = [...normalizeLine(member)];
  const ending = letters.length > MAX_NAME_LENGTH ? '…' : '';
  return `«${letters.slice(0, MAX_NAME_LENGTH).join('')}${ending}»`;
}

const FAULTS: Record<EvidenceFault['kind'], (names: string, isPlural: boolean) => string> = {
  certificate: (names) =>
    `El certificado ${names} se alteró o no corresponde a este paquete, así que no responde por los demás archivos.`,
  altered: (names, isPlural) => `${isPlural ? 'Se alteraron' : 'Se alteró'} ${names}.`,
  missing: (names, isPlural) => `${isPlural ? 'Faltan' : 'Falta'} ${names}.`,
  added: (names, isPlural) => `${isPlural ? 'Se añadieron' : 'Se añadió'} ${names}.`,
  audit: (names) => `Los eventos de ${names} no son los que se sellaron.`,
};

function describeFaults(faults: EvidenceFault[]): string[] {
  return Object.entries(FAULTS).flatMap(([kind, describe]) => {
    const members = faults.filter((fault) => fault.kind === kind).map(({ member }) => member);
    if (members.length === 0) return [];
    const names = members.slice(0, MAX_LISTED).map(quote);
    if (members.length > MAX_LISTED) names.push(`${members.length - MAX_LISTED} más`);
    return describe(listOf(names), members.length > 1);
  });
}

/** Takes back out of `integrity` and `trusted` what the rest of the ZIP put there. */
function ofPdfAlone(verification: EvidenceVerification): Verification {
  const { integrity, changes, signatures } = verification;
  const trusted = signatures.length > 0 && signatures.every((signature) => signature.trusted);
  if (integrity !== 'modified' || changes.length > 0) return { ...verification, trusted };
  return { ...verification, trusted, integrity: signatures.length > 0 ? 'intact' : 'unsigned' };
}

function isPackWhole({ evidence }: EvidenceVerification): Answer {
  const { faults, trusted, members, auditEvents } = evidence;
  if (faults.length > 0) {
    const isRepacked = faults.every(
      ({ kind, member }) => kind === 'added' && OF_A_MAC.test(member),
    );
    const hint = isRepacked ? [REPACKED] : [];
    return { answer: ['No.', ...describeFaults(faults), ...hint].join(' '), tone: 'error' };
  }
  const found = `${members} archivos y los ${auditEvents} eventos de su bitácora son los que declara su certificado XML`;
  if (trusted) {
    return { answer: `Sí. Sus ${found}, que lleva un sello de confianza.`, tone: 'success' };
  }
  const doubt = 'pero el sello de ese certificado no es de confianza: cualquiera pudo hacerlo';
  return { answer: `No podemos asegurarlo. Sus ${found}, ${doubt}.`, tone: 'warning' };
}

function hasConstancia({ evidence }: EvidenceVerification, timeZone?: string): Answer {
  const token = evidence.constancia;
  if (!token) {
    const answer =
      'No. El paquete no trae una constancia NOM-151, y los sellos de tiempo del PDF no lo son.';
    return { answer, tone: 'warning' };
  }
  if (!token.intact) {
    return { answer: 'No. La firma del sello que trae no se pudo comprobar.', tone: 'error' };
  }
  if (!token.matches) return { answer: 'No. El sello que trae es de otro PDF.', tone: 'error' };

  const time = new Intl.DateTimeFormat('es-MX', {
    dateStyle: 'long',
    timeStyle: 'long',
    hourCycle: 'h23',
    timeZone,
  }).format(new Date(token.time));
  const issued = `${token.issuer ?? 'un emisor sin nombre'}, con fecha del ${time}`;
  if (token.nom151) {
    const word = token.onOperatorsWord ? ' Que cuente como constancia lo declara el operador.' : '';
    return { answer: `Sí. Cubre el PDF final y es de ${issued}.${word}`, tone: 'success' };
  }
  if (token.accredited) {
    const doubt = `su política (${token.policy}) no es una de las de constancias que conocemos`;
    return {
      answer: `No podemos asegurarlo. Trae un sello de ${issued}, pero ${doubt}.`,
      tone: 'warning',
    };
  }
  const answer = `No. Trae un sello de tiempo de ${issued}, que no pudimos comprobar como constancia.`;
  return { answer, tone: 'warning' };
}

function verdictOf(verification: EvidenceVerification, ofPdf: Verdict, isOwnPdf: boolean): Verdict {
  const { faults, trusted } = verification.evidence;
  if (faults.length > 0) {
    const headline = 'El paquete de evidencia está alterado';
    const isPdfIntact = isOwnPdf && ofPdfAlone(verification).integrity === 'intact';
    if (isPdfIntact)
      return {
        headline: `${headline}, aunque las firmas de su PDF siguen íntegras`,
        tone: 'error',
      };
    return { headline, tone: 'error' };
  }
  if (ofPdf.tone !== 'success') return ofPdf;
  return trusted
    ? {
        headline: 'Documento firmado y paquete de evidencia completos, sin cambios',
        tone: 'success',
      }
    : { headline: 'Sin cambios, pero no podemos asegurar quién selló el paquete', tone: 'warning' };
}

/** Puts the verification of an evidence ZIP into plain Spanish: the ZIP, its PDF, its constancia. */
export function describeEvidence(
  verification: EvidenceVerification,
  timeZone?: string,
): VerificationDescription {
  const { faults, constancia } = verification.evidence;
  const pdf = describeVerification(ofPdfAlone(verification), timeZone);
  const isOwnPdf = !faults.some(({ member }) => member === EVIDENCE_MEMBERS.pdf);
  // A sound PDF put in the place of the right one must not be described as the package's.
  const showsPdf = isOwnPdf || pdf.tone === 'error';
  const { headline, tone } = verdictOf(verification, pdf, isOwnPdf);

  const answers = [
    { question: '¿Está íntegro el paquete de evidencia?', ...isPackWhole(verification) },
    ...(showsPdf ? pdf.answers : []),
  ];
  // In an altered package, the lack of a constancia says nothing about the document.
  if (faults.length === 0 || (constancia && isOwnPdf)) {
    answers.push({
      question: '¿Tiene constancia NOM-151?',
      ...hasConstancia(verification, timeZone),
    });
  }
  return { headline, tone, answers, signatures: showsPdf ? pdf.signatures : [] };
}
