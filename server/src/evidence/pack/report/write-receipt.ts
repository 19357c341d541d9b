import { STEP_WORDS, type Step } from '@rubrica/shared/contracts';
import { facts, hash, heading, paragraph } from '../sheet/blocks';
import { composeSheet } from '../sheet/compose-sheet';
import type { Flow } from '../sheet/flow';
import { sealPaper } from '../sheet/seal-sheet';
import { STYLES } from '../sheet/styles';
import { bothTimes } from '../sheet/times';
import type { Printing, ReportRecord } from './record';

export interface ReceiptInput extends Printing {
  receipt: { id: string; steps: Step[]; consent: ReportRecord['consent']; completedAt: string };
}

const TITLE = 'Acuse de verificación';

export function writeConsent(flow: Flow, consent: ReportRecord['consent']): void {
  if (!consent) return;
  heading(flow, 'Consentimiento aceptado');
  for (const line of consent.text.split('\n')) paragraph(flow, [line, STYLES.body]);
  facts(flow, [
    ['Aviso integral', consent.noticeUrl],
    ['Aceptado', bothTimes(consent.time)],
  ]);
}

/** What the person keeps. It tells nothing of the outcome. */
export async function writeReceipt(input: ReceiptInput): Promise<Buffer> {
  const { receipt, company, authority, now } = input;
  const steps = receipt.steps.map((step) => STEP_WORDS[step]).join(', ');
  const pdf = await composeSheet({ ...input, title: TITLE, folio: receipt.id }, (flow) => {
    const meaning = `Hace constar que ${company.name} recibió tus datos. No dice el resultado de la verificación, ni sirve como identificación.`;
    paragraph(flow, [TITLE, STYLES.title], [meaning, STYLES.label]);
    facts(flow, [
      ['Folio', hash(receipt.id)],
      ['Pasos enviados', steps || 'Ninguno'],
      ['Terminado', bothTimes(receipt.completedAt)],
    ]);
    writeConsent(flow, receipt.consent);
  });
  return sealPaper(pdf, { reason: TITLE }, authority, now);
}
