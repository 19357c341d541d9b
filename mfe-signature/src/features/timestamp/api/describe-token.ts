import type { HashAlgorithm, TokenCheck } from '@rubrica/shared/contracts';
import { formatExactTime, formatTime } from '../../../lib/format-time';
import type { Description, Statement } from '../../../lib/result-card';

export const ALGORITHM_NAMES: Record<HashAlgorithm, string> = {
  sha1: 'SHA-1',
  sha224: 'SHA-224',
  sha256: 'SHA-256',
  sha384: 'SHA-384',
  sha512: 'SHA-512',
};

type Verdict = Pick<Description, 'tone' | 'headline'>;
type Answer = Omit<Statement, 'title'>;

/** What the token was compared with. A typed hash says nothing of any file. */
export type Original = 'file' | 'hash';

const NOUNS: Record<Original, string> = { file: 'archivo', hash: 'hash' };

const isBroken = ({ issuer, intact }: TokenCheck): boolean => issuer !== null && !intact;

function verdictOf(check: TokenCheck, noun: string): Verdict {
  const { issuer, matches, trusted, accredited, nom151, hashAlgorithm } = check;
  if (isBroken(check)) return { tone: 'error', headline: 'El sello está alterado o dañado' };
  if (!matches) return { tone: 'error', headline: `El sello es de otro ${noun}` };
  if (issuer === null) {
    return { tone: 'warning', headline: 'No pudimos comprobar la firma del sello' };
  }
  if (!trusted) {
    return { tone: 'warning', headline: 'El sello coincide, pero su autoridad no es de confianza' };
  }
  const tone = hashAlgorithm === 'sha1' ? 'warning' : 'success';
  if (nom151 && check.onOperatorsWord) {
    return { tone, headline: `Constancia NOM-151 para este ${noun}, según esta instalación` };
  }
  if (nom151) return { tone, headline: `Constancia NOM-151 válida para este ${noun}` };
  const headline = accredited
    ? 'Sello de tiempo válido, que no reconocemos como constancia NOM-151'
    : 'Sello de tiempo válido, que no es una constancia NOM-151';
  return { tone, headline };
}

function isOfThisFile({ matches, intact }: TokenCheck, original: Original): Answer {
  if (!matches) {
    const text =
      'No. Se emitió para otro hash. Basta guardar de nuevo un archivo para que cambie; si es un documento firmado, prueba con su PDF final.';
    return { tone: 'error', text };
  }
  if (!intact)
    return { tone: 'neutral', text: 'Eso dice, pero no pudimos comprobar que sea auténtico.' };
  const text =
    original === 'file'
      ? 'Sí. El hash sellado es el del original.'
      : 'Sí, del que escribiste. No vimos el archivo: elígelo para comprobar que tiene ese hash.';
  return { tone: 'success', text };
}

function whoIssued({ issuer, trusted, accredited }: TokenCheck): Answer {
  if (issuer === null) {
    const text =
      'No se sabe. El sello no trae el certificado de su autoridad, así que no revisamos su firma. Pide ese certificado a quien lo emitió.';
    return { tone: 'warning', text };
  }
  if (!trusted) {
    const text = `Dice ser de «${issuer}». Su firma es correcta, pero su certificado no lleva a una autoridad de confianza de esta instalación, o no era válido para sellar en esa fecha.`;
    return { tone: 'warning', text };
  }
  const standing = accredited
    ? 'cuyo certificado lleva a una raíz de confianza para NOM-151'
    : 'una autoridad de confianza de esta instalación';
  return { tone: 'success', text: `«${issuer}», ${standing} (revocación no consultada).` };
}

function isConstancia(check: TokenCheck): Answer {
  const { nom151, onOperatorsWord, accredited, trusted, policy } = check;
  if (nom151 && onOperatorsWord) {
    const text =
      'Así lo declara quien administra esta instalación, que agregó su raíz o su política. Confirma con la Secretaría de Economía que el prestador esté acreditado para emitirlas.';
    return { tone: 'neutral', text };
  }
  if (nom151) {
    const text = 'Sí. Viene de un prestador acreditado, bajo una política de constancias.';
    return { tone: 'success', text };
  }
  if (accredited) {
    const text = `No la reconocemos como tal. Su política (${policy}) no es una de las de constancias que conocemos, y los prestadores también emiten sellos de tiempo comunes. Pregúntale al suyo cuál es este.`;
    return { tone: 'warning', text };
  }
  const text = trusted
    ? 'No. Su autoridad no es un prestador acreditado por la Secretaría de Economía.'
    : 'No pudimos comprobar que venga de un prestador acreditado por la Secretaría de Economía.';
  return { tone: 'neutral', text };
}

function when({ time, trusted }: TokenCheck): Answer {
  return trusted
    ? { tone: 'success', text: `El archivo ya existía el ${formatExactTime(time)}.` }
    : { tone: 'warning', text: `Dice ser del ${formatExactTime(time)}, sin comprobar.` };
}

function expiry({ certificateNotAfter, time, trusted }: TokenCheck, now: Date): Statement[] {
  if (certificateNotAfter === null) return [];
  const end = new Date(certificateNotAfter);
  const ended = `Venció el ${formatTime(certificateNotAfter)}`;
  if (end < new Date(time)) {
    const title = 'El certificado de la autoridad ya había vencido';
    return [{ tone: 'warning', title, text: `${ended}, antes de la fecha del sello.` }];
  }
  if (end >= now) return [];
  const text = trusted
    ? `${ended}, pero estaba vigente al sellar, y con esa fecha lo comprobamos. Otras herramientas pueden rechazarlo si usan la de hoy.`
    : `${ended}, después de la fecha que declara el sello.`;
  return [{ tone: 'neutral', title: 'El certificado de la autoridad venció después', text }];
}

const WEAK_HASH: Statement = {
  tone: 'warning',
  title: 'Usa SHA-1, que ya no es seguro',
  text: 'Se pueden fabricar dos archivos distintos con el mismo SHA-1, así que este sello prueba menos. Conviene obtener uno nuevo con SHA-256.',
};

/** Puts a token's check into plain Spanish that claims only what was checked. */
export function describeToken(
  check: TokenCheck,
  original: Original,
  now = new Date(),
): Description {
  const noun = NOUNS[original];
  const verdict = verdictOf(check, noun);
  if (isBroken(check)) {
    const text =
      'No corresponde a su contenido, así que ni su fecha ni su hash prueban nada. Pide otra copia a quien lo emitió.';
    return { ...verdict, findings: [{ tone: 'error', title: 'Su firma no es válida', text }] };
  }

  const ofThisFile = { title: `¿Es de este ${noun}?`, ...isOfThisFile(check, original) };
  // A green "constancia" or date beside another file's token would read as approval of this file.
  if (!check.matches) return { ...verdict, findings: [ofThisFile] };
  return {
    ...verdict,
    findings: [
      ofThisFile,
      { title: '¿Quién lo emitió?', ...whoIssued(check) },
      { title: '¿Cuándo?', ...when(check) },
      { title: '¿Es una constancia NOM-151?', ...isConstancia(check) },
      ...expiry(check, now),
      ...(check.hashAlgorithm === 'sha1' ? [WEAK_HASH] : []),
    ],
  };
}
