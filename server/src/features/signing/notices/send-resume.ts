import type { KycState } from '@rubrica/shared/contracts';
import type { Attempt } from '../../../platform/jobs';
import type { Platform } from '../../../platform/platform';
import { readSender } from '../../accounts';
import { findIdentity } from '../identity/find-identity';
import { isOpen } from '../life/advance';
import { lifeOf } from '../life/life-of';
import { loadDocument, signerOf, type SignerScope } from '../load-document';
import { shortLinkOf } from '../signer/short-link';
import { inviteUrlOf } from '../signer/signer-tokens';
import { deliverNotice, recipientOf } from './deliver-notice';

interface Words {
  title: string;
  sentence: (company: string, document: string) => string;
  action?: string;
}

const AGAIN: Words = {
  title: 'Necesitamos una captura nueva',
  sentence: (company, name) => `${company} te pide repetir tu verificación para firmar «${name}»`,
  action: 'Verificar mi identidad',
};

const WORDS: Partial<Record<KycState, Words>> = {
  verified: {
    title: 'Ya puedes firmar',
    sentence: (company, name) => `${company} aprobó tu identidad, y ya puedes firmar «${name}»`,
    action: 'Continuar y firmar',
  },
  in_progress: AGAIN,
  wrong_person: AGAIN,
  rejected: {
    title: 'No pudimos verificar tu identidad',
    sentence: (company, name) =>
      `${company} no pudo verificar tu identidad para «${name}». Comunícate con la empresa`,
  },
};

/** Tells a signer what a reviewer decided, as it stands when the message leaves. */
export async function sendResume(
  platform: Platform,
  scope: SignerScope,
  attempt: Attempt,
): Promise<void> {
  const loaded = await loadDocument(platform.db, scope);
  const signer = signerOf(loaded, scope.signerId);
  const { state } = await findIdentity(platform.db, loaded.document, signer);
  const words = state && WORDS[state];
  if (!words || signer.signedAt || !isOpen(lifeOf(loaded), platform.clock())) return;

  const sender = await readSender(platform, scope.companyId);
  const [company, { name }] = [sender.brand.name, loaded.document];
  const { title, action } = words;
  const sentence = words.sentence(company, name);
  const link = shortLinkOf(platform, signer);
  const url = await inviteUrlOf(platform, signer);
  await deliverNotice(platform, {
    scope,
    kind: 'resume',
    attempt,
    recipient: recipientOf(signer),
    text: {
      body: `${sentence}: ${link}`,
      // Its link leads to a page that says the rest.
      template: { kind: 'reminder', variables: [company, name, link] },
    },
    mail: (to) =>
      platform.mailer.send({
        ...sender,
        to,
        subject: `${title}: «${name}»`,
        title,
        paragraphs: [`${sentence}.`],
        link: action ? { label: action, url } : undefined,
      }),
  });
}
