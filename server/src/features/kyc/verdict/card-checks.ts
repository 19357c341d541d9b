import { printFieldValue, type ReportCheck } from '@rubrica/shared/contracts';
import type { CaptureOf } from '../load-report';

type Card = CaptureOf<'id'>['findings'];
type Outcome = Omit<ReportCheck, 'name'>;

const listed = (names: string[]): string => new Intl.ListFormat('es-MX').format(names);

function checkDigit({ mrz, checkDigitValid }: Card): Outcome {
  if (!mrz) {
    return { result: 'not_run', reason: 'No se pudo leer la zona de lectura mecánica.' };
  }
  if (checkDigitValid) {
    const reason = 'Todos coinciden: la zona se leyó bien. Eso no demuestra que sea auténtica.';
    return { result: 'passed', reason };
  }
  const fault =
    mrz.failedChecks.length > 0
      ? `No coincide el dígito de: ${listed(mrz.failedChecks)}.`
      : 'La zona trae un dato que no tiene sentido.';
  return { result: 'failed', reason: `${fault} Puede ser un error de lectura o una alteración.` };
}

function expiry({ isExpired, fields }: Card): Outcome {
  if (isExpired === null) return { result: 'not_run', reason: 'No se pudo leer la vigencia.' };
  const day = fields.expiry_date && printFieldValue('date', fields.expiry_date);
  return isExpired
    ? { result: 'failed', reason: day ? `Venció el ${day}.` : 'Ya había vencido al capturarse.' }
    : { result: 'passed', reason: day ? `Vigente hasta el ${day}.` : 'Vigente al capturarse.' };
}

function sides({ comparison, disagrees, isOneDocument }: Card): Outcome {
  const { agree, disagree } = comparison;
  if (disagrees) return { result: 'failed', reason: `No coinciden en: ${listed(disagree)}.` };
  if (!isOneDocument) {
    const reason =
      'No se pudo comparar el nombre ni la fecha de nacimiento: el frente y el reverso podrían ser de dos credenciales.';
    return { result: 'not_run', reason };
  }
  if (agree.length > 0) return { result: 'passed', reason: `Coinciden en: ${listed(agree)}.` };
  return {
    result: 'not_run',
    reason: 'Ningún dato se pudo leer en ambos lugares para compararlo.',
  };
}

export function cardChecks(card: Card | undefined): ReportCheck[] {
  const none: Outcome = { result: 'not_run', reason: 'No se capturó una identificación.' };
  return [
    { name: 'check_digit', ...(card ? checkDigit(card) : none) },
    { name: 'expiry', ...(card ? expiry(card) : none) },
    { name: 'sides', ...(card ? sides(card) : none) },
  ];
}
