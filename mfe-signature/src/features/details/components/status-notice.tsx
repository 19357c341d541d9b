import type { ReactElement } from 'react';
import { CHANNEL_WORDS, type DocumentDetails } from '@rubrica/shared/contracts';
import { isChannelSetUp } from '@rubrica/shared/sending';
import { formatDateTime, Notice } from '@rubrica/shared/ui';
import { countOf } from '../../../lib/count-of';
import { signerName } from '../../../lib/signer-name';
import { channelsOf, nothingSentOn } from './channels';

interface Props {
  document: DocumentDetails;
}

const FINAL = 'Ya nadie puede firmarlo. Para retomarlo, envía un documento nuevo.';

function Sealing({ document: { sealingProblem } }: Props): ReactElement {
  if (!sealingProblem) {
    return <Notice title="Ya firmaron todos">Estamos sellando el PDF final.</Notice>;
  }
  return (
    <Notice kind="warning" title="Todavía no podemos sellar el documento">
      <p>{sealingProblem.message}</p>
      <p>
        Las firmas están guardadas. Llevamos {countOf(sealingProblem.attempts, 'intento')} y
        seguiremos hasta lograrlo.
      </p>
    </Notice>
  );
}

function Unsent({ document }: Props): ReactElement | null {
  const pending = document.signers.filter(({ status }) => status === 'pending');
  const channels = channelsOf(pending).filter((channel) => !isChannelSetUp(channel));
  if (channels.length === 0) return null;
  const missing = channels.map((channel) => CHANNEL_WORDS[channel]).join(' ni ');
  return (
    <Notice kind="warning" title={nothingSentOn(channels)}>
      Esta instalación no tiene {missing} configurado. Usa «Copiar enlace» y compártelo con quien
      debía recibirlo. Sus códigos quedan en la carpeta «mail» de los datos del servidor.
    </Notice>
  );
}

function Ended({ document: { status, signers, expiresAt, audit } }: Props): ReactElement {
  if (status === 'expired') {
    const when = expiresAt ? ` el ${formatDateTime(expiresAt)}` : '';
    return (
      <Notice kind="warning" title={`El plazo para firmar terminó${when}`}>
        {FINAL}
      </Notice>
    );
  }
  const decliner = signers.find((signer) => signer.status === 'declined');
  const reason = decliner
    ? decliner.declineReason
    : audit.events.find(({ type }) => type === 'cancelled')?.data.reason;
  return (
    <Notice
      kind={decliner ? 'warning' : 'info'}
      title={
        decliner ? `${signerName(decliner)} rechazó firmar` : 'Tu empresa canceló el documento'
      }
      overflowWrap="anywhere"
    >
      <p>{reason ? `«${reason}»` : 'No indicó un motivo.'}</p>
      <p>{FINAL}</p>
    </Notice>
  );
}

/** What the company should know first, when there is something. */
export function StatusNotice({ document }: Props): ReactElement | null {
  if (document.status === 'completed') return null;
  if (document.status === 'open') return <Unsent document={document} />;
  if (document.status === 'sealing') return <Sealing document={document} />;
  return <Ended document={document} />;
}
