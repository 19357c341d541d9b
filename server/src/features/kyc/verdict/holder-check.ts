import type { ReportCheck } from '@rubrica/shared/contracts';
import type { Demand } from '../tables';

/** A company's RFC, of twelve characters, is on nobody's card, so only a FIEL can prove it. */
export function demandOf({ curp, rfc }: Demand): Demand | null {
  const personal = rfc?.length === 13 ? rfc : null;
  return curp === null && personal === null ? null : { curp, rfc: personal };
}

/** Both start with four letters of the name and the birth date. Either may put X for a letter. */
function isRfcOf(rfc: string, curp: string): boolean {
  const hasSameLetters = [...rfc.slice(0, 4)].every(
    (letter, at) => letter === curp[at] || letter === 'X' || curp[at] === 'X',
  );
  return hasSameLetters && rfc.slice(4, 10) === curp.slice(4, 10);
}

export function meetsDemand({ curp, rfc }: Demand, read: string): boolean {
  return (curp === null || curp === read) && (rfc === null || isRfcOf(rfc, read));
}

export function holderCheck(demand: Demand, read: string | undefined): ReportCheck {
  const name = 'holder';
  const wanted = [demand.curp && `la CURP ${demand.curp}`, demand.rfc && `el RFC ${demand.rfc}`];
  const asked = `El documento por firmar pide ${wanted.filter(Boolean).join(' y ')}.`;
  if (read === undefined) {
    const reason = `${asked} No se pudo leer la CURP: al aprobar, confirmas que es esa persona.`;
    return { name, result: 'not_run', reason };
  }
  if (meetsDemand(demand, read)) {
    return { name, result: 'passed', reason: `${asked} La CURP leída corresponde.` };
  }
  const reason = `${asked} La CURP leída no corresponde, así que ni aprobado le permite firmar.`;
  return { name, result: 'failed', reason };
}
