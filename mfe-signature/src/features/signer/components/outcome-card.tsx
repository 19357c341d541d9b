import type { ReactElement, ReactNode } from 'react';
import type { SignerView } from '@rubrica/shared/contracts';
import { countOf } from '../../../lib/count-of';
import { formatTime } from '../../../lib/format-time';
import { PATHS } from '../../../lib/paths';
import { fileNameFor, pdfFileName } from '../../../lib/pdf-file-name';
import type { SignerApi } from '../api/signer-api';
import type { Outcome } from '../flow/outcome';
import { Button } from './parts/button';
import { DocumentChip } from './parts/document-chip';
import { DownloadButton } from './parts/download-button';
import { StatusCard } from './parts/status-card';

interface OutcomeCardProps {
  api: SignerApi;
  view: SignerView;
  outcome: Outcome;
  onLeave: () => void;
  /** Where the signer may go next. */
  children: ReactNode;
}

export function OutcomeCard({
  api,
  view,
  outcome,
  onLeave,
  children,
}: OutcomeCardProps): ReactElement {
  const { name, status, signedCount, signerCount } = view.document;
  const { signedAt } = view.signer;
  const isFinal = status === 'completed';

  return (
    <StatusCard tone={outcome.tone} title={outcome.title} text={outcome.text}>
      <DocumentChip
        name={name}
        detail={signedAt ? `Firmaste el ${formatTime(signedAt)}` : undefined}
      />
      {outcome.tone !== 'stopped' && (
        <div className="progress">
          <p className="small" role="status">
            {signedCount} de {countOf(signerCount, 'firma')}
          </p>
          <progress aria-label="Firmas reunidas" value={signedCount} max={signerCount} />
        </div>
      )}
      {children}
      <div className="actions downloads">
        {outcome.download && (
          <DownloadButton
            variant={isFinal ? 'primary' : 'outline'}
            fileName={pdfFileName(name, isFinal ? ' (firmado)' : ' (parcial)')}
            load={async () => (await api.file()).file}
          >
            {outcome.download}
          </DownloadButton>
        )}
        {isFinal && (
          <>
            <DownloadButton
              fileName={pdfFileName(name, ' (hoja de evidencia)')}
              load={api.evidenceSheet}
            >
              Descargar hoja de evidencia
            </DownloadButton>
            <DownloadButton fileName={fileNameFor(name, ' (evidencia).zip')} load={api.evidenceZip}>
              Descargar evidencia (ZIP)
            </DownloadButton>
            <a className="button text" href={PATHS.verify}>
              Verificar un PDF firmado
            </a>
          </>
        )}
        <Button variant="text" onClick={onLeave}>
          Salir
        </Button>
      </div>
    </StatusCard>
  );
}
