import { describeAddition, describeChange, describePages, listOf } from './describe-changes';
import type { Verification, VerifiedSignature } from './verification';

export type VerificationTone = 'success' | 'warning' | 'error';

interface Answer {
  answer: string;
  tone: VerificationTone;
}

export interface VerificationDescription {
  tone: VerificationTone;
  headline: string;
  answers: ({ question: string } & Answer)[];
  signatures: { title: string; lines: string[]; tone: VerificationTone }[];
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

const MAX_LISTED = 5;

function formatTime(time: string, timeZone: string | undefined): string {
  return new Intl.DateTimeFormat('es-MX', {
    dateStyle: 'long',
    timeStyle: 'long',
    hourCycle: 'h23',
    timeZone,
  }).format(new Date(time));
}

function whoSigned({ signatures, integrity }: Verification): Answer {
  const people = signatures.filter(
    ({ kind, intact }) => intact && kind !== 'seal' && kind !== 'timestamp',
  );
  if (people.length === 0) {
    return integrity === 'broken'
      ? { answer: 'No se puede saber: ninguna firma de una persona es válida.', tone: 'error' }
      : { answer: 'Nadie: el archivo solo tiene sellos.', tone: 'warning' };
  }
  // Anyone can type any name, so two signatures under one name are not one person.
  const names = people.map(({ name, email, trusted }) => {
    const note = trusted ? email : 'sin comprobar';
    return `${name ?? 'Alguien sin nombre'}${note && note !== name ? ` (${note})` : ''}`;
  });
  const isCertain = integrity === 'intact' && people.every(({ trusted }) => trusted);
  return { answer: `${listOf(names)}.`, tone: isCertain ? 'success' : 'warning' };
}

/** Whoever trusts that seal's root would find the file intact. */
function hangsOnSeal({ integrity, changes }: Verification): boolean {
  const isDoubt = changes.length > 0 && changes.every(({ kind }) => kind === 'untrusted_seal');
  return integrity === 'modified' && isDoubt;
}

function describeAdditions({ additions }: Verification): string[] {
  if (additions.length === 0) return [];
  return [
    ...additions.slice(0, MAX_LISTED).map(describeAddition),
    ...(additions.length > MAX_LISTED ? ['Hay más añadidos.'] : []),
    'Quienes firmaron antes no firmaron esos añadidos, que pueden tapar o contradecir lo que sí ' +
      'firmaron. Compara esas páginas con la copia que ellos recibieron.',
  ];
}

function whatChanged(verification: Verification): Answer {
  const { integrity, changes } = verification;
  const added = describeAdditions(verification);
  if (integrity === 'broken') {
    const answer = 'Al menos una firma no corresponde al contenido, o no se puede leer.';
    return { answer: `${answer} El archivo se alteró o se dañó.`, tone: 'error' };
  }
  if (integrity === 'modified') {
    const listed = changes.slice(0, MAX_LISTED).map(describeChange);
    const more = changes.length > MAX_LISTED ? ['Hay más cambios.'] : [];
    if (!hangsOnSeal(verification)) {
      return { answer: ['Sí.', ...listed, ...more].join(' '), tone: 'error' };
    }
    const doubt = 'No se puede saber sin el certificado raíz de quien selló el documento.';
    return { answer: [doubt, ...listed, ...more, ...added].join(' '), tone: 'warning' };
  }
  if (added.length > 0) return { answer: ['Sí.', ...added].join(' '), tone: 'warning' };
  return {
    answer:
      'No. Desde la primera firma solo se añadieron firmas, sus campos y datos de validación.',
    tone: 'success',
  };
}

function isComplete({ complete, documentId, emptyPlaces }: Verification): Answer {
  if (documentId === null) {
    const answer = 'Se firmó con otro producto, así que no sabemos si faltan firmas.';
    return { answer, tone: 'warning' };
  }
  if (complete) {
    return {
      answer: 'Sí. Tiene todas sus firmas y el sello de tiempo de cierre.',
      tone: 'success',
    };
  }
  const places = emptyPlaces === 1 ? 'falta 1 firma' : `faltan ${emptyPlaces} firmas`;
  const missing = emptyPlaces > 0 ? places : 'falta el sello de tiempo de cierre';
  return { answer: `No. Es una versión parcial: ${missing}.`, tone: 'warning' };
}

function isTrusted({ trusted, known }: Verification): Answer {
  const issued = known ? ' Esta instalación emitió este mismo archivo.' : '';
  if (trusted) {
    const answer = 'Sí. Cada firma lleva a una autoridad de confianza (revocación no consultada).';
    return { answer: answer + issued, tone: 'success' };
  }
  const answer =
    'No todas. Alguna firma no lleva a una autoridad de confianza con un certificado vigente, ' +
    'así que no podemos asegurar quién la hizo.';
  return { answer: answer + issued, tone: 'warning' };
}

function describeSignature(
  signature: VerifiedSignature,
  position: number,
  timeZone: string | undefined,
): VerificationDescription['signatures'][number] {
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
    email && `Correo: ${email}`,
    time && timeSource ? `${formatTime(time, timeZone)}, ${TIME_SOURCES[timeSource]}` : 'Sin fecha',
    pages.length > 0 && `Visible en ${describePages(pages)}`,
    `${certificate} (${trusted ? 'de confianza' : 'no es de confianza'}; revocación no consultada)`,
    rootFingerprint && `Huella SHA-256 de su autoridad: ${rootFingerprint}`,
  ];
  return {
    title: `${position}. ${titles[kind] ?? name ?? 'Firma sin nombre'}`,
    lines: lines.filter((line): line is string => Boolean(line)),
    tone: trusted ? 'success' : 'warning',
  };
}

function additionsHeadline({ additions, complete, trusted }: Verification): string {
  const pages = [...new Set(additions.flatMap(({ pages }) => pages))].sort((a, b) => a - b);
  const added = `añadidos en ${describePages(pages)} que los firmantes anteriores no firmaron`;
  if (!complete) return `Es una versión parcial, con ${added}`;
  return trusted
    ? `Documento firmado, con ${added}`
    : `No podemos asegurar quién firmó, y hay ${added}`;
}

function verdictOf(verification: Verification): { headline: string; tone: VerificationTone } {
  const { integrity, complete, trusted, documentId } = verification;
  if (integrity === 'unsigned')
    return { headline: 'El documento no tiene firmas', tone: 'warning' };
  if (integrity === 'broken') return { headline: 'El documento está alterado', tone: 'error' };
  if (hangsOnSeal(verification)) {
    const headline =
      'Un sello que no es de confianza añadió campos: sin su certificado raíz no se puede ' +
      'comprobar el documento';
    return { headline, tone: 'warning' };
  }
  if (integrity === 'modified') {
    return { headline: 'El documento cambió después de firmarse', tone: 'error' };
  }
  if (verification.additions.length > 0) {
    return { headline: additionsHeadline(verification), tone: 'warning' };
  }
  if (!complete) return { headline: 'Es una versión parcial del documento', tone: 'warning' };
  if (!trusted) {
    return { headline: 'Sin cambios, pero no podemos asegurar quién firmó', tone: 'warning' };
  }
  const state = documentId === null ? 'sin cambios' : 'completo y sin cambios';
  return { headline: `Documento firmado, ${state}`, tone: 'success' };
}

/** Puts a verification into plain Spanish that claims only what was checked. */
export function describeVerification(
  verification: Verification,
  timeZone?: string,
): VerificationDescription {
  const { integrity, signatures } = verification;
  const verdict = verdictOf(verification);
  if (integrity === 'unsigned') {
    const answer = 'Nadie: no encontramos firmas electrónicas. La imagen de una firma no cuenta.';
    const answers = [{ question: '¿Quién firmó?', answer, tone: verdict.tone }];
    return { ...verdict, answers, signatures: [] };
  }

  const answers = [
    { question: '¿Quién firmó?', ...whoSigned(verification) },
    { question: '¿Cambió algo después de firmarse?', ...whatChanged(verification) },
  ];
  // A green "complete" or "trusted" beside an altered file would read as approval of it.
  if (integrity === 'intact') {
    answers.push(
      { question: '¿Está completo?', ...isComplete(verification) },
      { question: '¿Son de confianza las firmas?', ...isTrusted(verification) },
    );
  }
  return {
    ...verdict,
    answers,
    signatures: signatures.map((signature, index) => {
      const described = describeSignature(signature, index + 1, timeZone);
      const isOutgrown = verification.additions.some(
        ({ afterSignature }) => index < afterSignature,
      );
      if (!signature.intact || (integrity === 'intact' && !isOutgrown)) return described;
      const lines = [...described.lines, 'Cubre el archivo solo como estaba al firmarse'];
      return { ...described, lines, tone: 'warning' };
    }),
  };
}
