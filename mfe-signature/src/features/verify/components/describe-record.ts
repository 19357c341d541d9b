import type { DocumentStatus, Nom151State, PublicDocument } from '@rubrica/shared/contracts';
import { countOf } from '../../../lib/count-of';
import { formatExactTime } from '../../../lib/format-time';
import type { Description, Statement } from '../../../lib/result-card';

const SINCE: Record<DocumentStatus, string> = {
  open: 'El documento sigue en firma.',
  sealing: 'Ya firmaron todos, y el PDF final se está sellando.',
  completed: 'El documento se completó después: pide su versión final.',
  declined: 'Alguien rechazó el documento, que nunca se completó.',
  cancelled: 'La empresa canceló el documento, que nunca se completó.',
  expired: 'El plazo para firmar venció, y el documento nunca se completó.',
};

const CONSTANCIA: Record<Nom151State, Omit<Statement, 'title'>> = {
  none: { tone: 'neutral', text: 'No tiene una registrada aquí.' },
  pending: { tone: 'neutral', text: 'Está solicitada, y aún no se emite.' },
  issued: { tone: 'success', text: 'Emitida para el PDF final.' },
};

const DECLARED: Omit<Statement, 'title'> = {
  tone: 'neutral',
  text: 'Emitida para el PDF final. Que cuente como constancia lo declara el operador.',
};

/** Puts a public record into plain Spanish. It speaks of the revision that was found. */
export function describeRecord(document: PublicDocument): Description {
  const { company, status, isFinal, completedAt, signatures, signerCount, nom151 } = document;
  const count = `${signatures.length} de ${countOf(signerCount, 'firma')}`;
  const sender: Statement = {
    tone: 'neutral',
    title: '¿Quién lo envió?',
    text: `La cuenta registrada aquí como «${company}».`,
  };
  const title = '¿Está completo?';

  if (!isFinal) {
    const text = `No. Esta versión tiene ${count} y no lleva el sello de tiempo de cierre. ${SINCE[status]}`;
    return {
      tone: 'warning',
      headline: 'Es una versión parcial de un documento',
      findings: [{ tone: 'warning', title, text }, sender],
    };
  }
  const when = completedAt ? ` Se completó el ${formatExactTime(completedAt)}.` : '';
  return {
    tone: 'success',
    headline: 'Tenemos registro de este documento firmado',
    findings: [
      { tone: 'success', title, text: `Sí. Tiene ${count}.${when}` },
      sender,
      {
        title: 'Constancia NOM-151',
        ...(document.nom151OnOperatorsWord ? DECLARED : CONSTANCIA[nom151]),
      },
    ],
  };
}
