import { describeAddition, describeChange, describePages, listOf } from './describe-changes';
import {
  describeSignature,
  type SignatureDescription,
  type VerificationTone,
} from './describe-signature';
import { REVOCATION_WORDS } from './fiel';
import type { Verification } from './verification';

export type { VerificationTone };

interface Answer {
  answer: string;
  tone: VerificationTone;
}

export interface VerificationDescription {
  tone: VerificationTone;
  headline: string;
  answers: ({ question: string } & Answer)[];
  signatures: SignatureDescription[];
}

const MAX_LISTED = 5;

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
  const names = people.map(({ name, email, fiel, trusted }) => {
    const proven = fiel ? `RFC ${fiel.rfc}` : email;
    const note = trusted ? proven : 'sin comprobar';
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

/** Only an outside authority's timestamp is in doubt, and not who signed. */
function hangsOnTimestamp({ signatures }: Verification): boolean {
  const others = signatures.filter(({ kind }) => kind !== 'timestamp');
  return others.length > 0 && others.every(({ trusted }) => trusted);
}

function revocationNote({ signatures }: Verification): string {
  const checked = signatures.filter(({ revocation }) => revocation === 'good').length;
  if (checked === 0) return REVOCATION_WORDS.unchecked;
  return `revocación consultada al firmar en ${checked === 1 ? '1 firma' : `${checked} firmas`}, y no en el resto`;
}

function doubtOf(verification: Verification): string {
  if (verification.signatures.some(({ revocation }) => revocation === 'revoked')) {
    return 'Alguna firma se hizo con un certificado que ya estaba revocado.';
  }
  if (hangsOnTimestamp(verification)) {
    return 'Las firmas sí lo son, pero un sello de tiempo es de una autoridad cuyo certificado raíz no tenemos.';
  }
  return (
    'Alguna firma no lleva a una autoridad de confianza con un certificado vigente, ' +
    'así que no podemos asegurar quién la hizo.'
  );
}

function isTrusted(verification: Verification): Answer {
  const issued = verification.known ? ' Esta instalación emitió este mismo archivo.' : '';
  if (!verification.trusted) {
    return { answer: `No todas. ${doubtOf(verification)}${issued}`, tone: 'warning' };
  }
  const answer = `Sí. Cada firma lleva a una autoridad de confianza (${revocationNote(verification)}).`;
  return { answer: answer + issued, tone: 'success' };
}

function additionsHeadline({ additions, complete, trusted }: Verification): string {
  const pages = [...new Set(additions.flatMap(({ pages }) => pages))].sort((a, b) => a - b);
  const added = `añadidos en ${describePages(pages)} que los firmantes anteriores no firmaron`;
  if (!complete) return `Es una versión parcial, con ${added}`;
  return trusted
    ? `Documento firmado, con ${added}`
    : `No podemos asegurar quién firmó, y hay ${added}`;
}

/** One that anybody signed afterwards is judged like any other file. */
function isSheet({ sheetOf, signatures, integrity }: Verification): boolean {
  return Boolean(sheetOf) && signatures.length === 1 && integrity === 'intact';
}

function describeSheet({ sheetOf }: Verification): VerificationDescription['answers'] {
  const answer = `La hoja de evidencia del documento ${sheetOf}, sellada por la plataforma. No es el documento firmado: ese se comprueba aparte.`;
  return [
    { question: '¿Qué es?', answer, tone: 'success' },
    { question: '¿Cambió algo después de sellarse?', answer: 'No.', tone: 'success' },
  ];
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
    const doubt = hangsOnTimestamp(verification)
      ? 'un sello de tiempo no es de confianza'
      : 'no podemos asegurar quién firmó';
    return { headline: `Sin cambios, pero ${doubt}`, tone: 'warning' };
  }
  if (isSheet(verification))
    return { headline: 'Hoja de evidencia auténtica y sin cambios', tone: 'success' };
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
    answers: isSheet(verification) ? describeSheet(verification) : answers,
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
