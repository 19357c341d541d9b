import type { SignerView } from '@rubrica/shared/contracts';

export type Tone = 'success' | 'waiting' | 'stopped';

export interface Outcome {
  tone: Tone;
  title: string;
  text: string;
  /** The label of the download, when there is a file worth having. */
  download?: string;
  /** Null when nothing more can happen. */
  pollMs: number | null;
}

function outcomeWhileOpen({ signer }: SignerView): Outcome | null {
  if (signer.status === 'pending') return null;
  if (signer.status === 'signed') {
    return {
      tone: 'success',
      title: 'Ya firmaste este documento',
      text: 'No hay nada más por hacer. Cuando firmen todos, este mismo enlace te dará el PDF final.',
      download: 'Descargar versión actual',
      pollMs: 15_000,
    };
  }
  return {
    tone: 'waiting',
    title: 'Todavía no es tu turno',
    text: 'Este documento se firma en orden, y faltan firmas anteriores a la tuya. Podrás firmar desde este mismo enlace.',
    pollMs: 15_000,
  };
}

/** What to tell a signer who has nothing to do, or null when it is their turn to sign. */
export function outcomeOf(view: SignerView): Outcome | null {
  const company = view.company.name;
  const askCompany = `Si tienes dudas, comunícate con ${company}`.replace(/\.?$/, '.');
  // Whoever signed keeps the right to what they signed.
  const download = view.signer.signedAt ? 'Descargar versión actual' : undefined;
  const stopped = (title: string, text: string): Outcome => ({
    tone: 'stopped',
    title,
    text,
    download,
    pollMs: null,
  });

  switch (view.document.status) {
    case 'open':
      return outcomeWhileOpen(view);
    case 'sealing':
      return {
        tone: 'waiting',
        title: 'Estamos sellando el documento',
        text: 'Ya firmaron todos. El PDF final aparecerá aquí, y también puedes volver más tarde.',
        pollMs: 3000,
      };
    case 'completed':
      return {
        tone: 'success',
        title: 'Documento completado',
        text: 'Ya firmaron todos. Descarga el PDF final y guárdalo: lleva dentro las firmas y su sello de tiempo.',
        download: 'Descargar PDF firmado',
        pollMs: null,
      };
    case 'declined':
      return view.signer.status === 'declined'
        ? stopped('Rechazaste este documento', `Ya nadie puede firmarlo. ${askCompany}`)
        : stopped('El documento fue rechazado', `Otra persona decidió no firmarlo. ${askCompany}`);
    case 'cancelled':
      return stopped('El documento fue cancelado', `Ya no se puede firmar. ${askCompany}`);
    case 'expired':
      return stopped('El documento venció', `Terminó el plazo para firmarlo. ${askCompany}`);
  }
}
