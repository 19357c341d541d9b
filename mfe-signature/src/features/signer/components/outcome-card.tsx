import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { saveFile } from '@rubrica/shared/api';
import type { SignerView } from '@rubrica/shared/contracts';
import { countOf } from '../../../lib/count-of';
import { formatTime } from '../../../lib/format-time';
import { PATHS } from '../../../lib/paths';
import { pdfFileName } from '../../../lib/pdf-file-name';
import type { SignerApi } from '../api/signer-api';
import type { Outcome } from '../flow/outcome';
import { useAction } from '../flow/use-action';
import { Button } from './parts/button';
import { DocumentChip } from './parts/document-chip';
import { Notice } from './parts/notice';
import { StatusCard } from './parts/status-card';

interface OutcomeCardProps {
  api: SignerApi;
  view: SignerView;
  outcome: Outcome;
  onLeave: () => void;
}

export function OutcomeCard({ api, view, outcome, onLeave }: OutcomeCardProps): ReactElement {
  const { name, status, signedCount, signerCount } = view.document;
  const { signedAt } = view.signer;
  const isFinal = status === 'completed';
  const download = useAction();

  const save = async (): Promise<void> => {
    const { file } = await api.file();
    saveFile(file, pdfFileName(name, isFinal ? ' (firmado)' : ' (parcial)'));
  };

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
      <Notice tone="error">{download.problem}</Notice>
      <div className="actions">
        {outcome.download && (
          <Button
            variant={isFinal ? 'primary' : 'outline'}
            busy={download.isRunning}
            onClick={() => download.run(save)}
          >
            {!download.isRunning && <Download size={18} aria-hidden />}
            {outcome.download}
          </Button>
        )}
        {isFinal && (
          <a className="button text" href={PATHS.verify}>
            Verificar un PDF firmado
          </a>
        )}
        <Button variant="text" onClick={onLeave}>
          Salir
        </Button>
      </div>
    </StatusCard>
  );
}
