import type { Change, ChangeKind, Verification, VerifiedSignature } from './verification';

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

const CHANGES: Record<ChangeKind, string> = {
  content: 'cambió el contenido',
  font: 'cambió una fuente',
  page_setup: 'cambió el tamaño, el giro u otro ajuste',
  pages: 'se añadieron, quitaron o movieron páginas',
  annotation: 'se añadió, quitó o cambió un elemento superpuesto',
  field_value: 'cambió el valor de un campo',
  field: 'se quitó, movió o cambió un campo',
  field_added: 'se añadió un campo',
  untrusted_seal: 'un sello que no es de confianza añadió campos',
  form: 'cambió la configuración del formulario',
  document: 'cambió la configuración del documento',
  forbidden: 'se hicieron cambios que el documento certificado prohíbe',
  structure: 'se añadió una parte que no se puede leer con certeza',
  stray_bytes: 'se añadieron datos ajenos al documento',
};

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

function listOf(items: string[]): string {
  return new Intl.ListFormat('es-MX').format(items);
}

function formatTime(time: string, timeZone: string | undefined): string {
  return new Intl.DateTimeFormat('es-MX', {
    dateStyle: 'long',
    timeStyle: 'long',
    hourCycle: 'h23',
    timeZone,
  }).format(new Date(time));
}

function describePages(pages: number[]): string {
  if (pages.length > MAX_LISTED) return `${pages.length} páginas`;
  return `${pages.length === 1 ? 'la página' : 'las páginas'} ${listOf(pages.map(String))}`;
}

function describeChange({ kind, page, afterSignature }: Change): string {
  const where = page === null ? '' : ` en la página ${page}`;
  return `Después de la firma ${afterSignature} ${CHANGES[kind]}${where}.`;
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
  const names = people.map(
    ({ name, trusted }) => `${name ?? 'Alguien sin nombre'}${trusted ? '' : ' (sin comprobar)'}`,
  );
  const isCertain = integrity === 'intact' && people.every(({ trusted }) => trusted);
  return { answer: `${listOf([...new Set(names)])}.`, tone: isCertain ? 'success' : 'warning' };
}

function whatChanged({ integrity, changes }: Verification): Answer {
  if (integrity === 'broken') {
    const answer = 'Al menos una firma no corresponde al contenido, o no se puede leer.';
    return { answer: `${answer} El archivo se alteró o se dañó.`, tone: 'error' };
  }
  if (integrity === 'modified') {
    const listed = changes.slice(0, MAX_LISTED).map(describeChange);
    const more = changes.length > MAX_LISTED ? ['Hay más cambios.'] : [];
    return { answer: ['Sí.', ...listed, ...more].join(' '), tone: 'error' };
  }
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

function verdictOf(verification: Verification): { headline: string; tone: VerificationTone } {
  const { integrity, complete, trusted, documentId } = verification;
  if (integrity === 'unsigned')
    return { headline: 'El documento no tiene firmas', tone: 'warning' };
  if (integrity === 'broken') return { headline: 'El documento está alterado', tone: 'error' };
  if (integrity === 'modified') {
    return { headline: 'El documento cambió después de firmarse', tone: 'error' };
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
      if (integrity === 'intact' || !signature.intact) return described;
      const lines = [...described.lines, 'Cubre el archivo solo como estaba al firmarse'];
      return { ...described, lines, tone: 'warning' };
    }),
  };
}
