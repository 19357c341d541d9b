import { Download, LocateFixed } from 'lucide-react';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { saveFile } from '@rubrica/shared/api';
import type { SignerView } from '@rubrica/shared/contracts';
import {
  BoxHighlights,
  PdfViewer,
  type Highlight,
  type PdfViewerHandle,
  type ViewerOutcome,
} from '@rubrica/shared/pdf';
import { Notice } from '@rubrica/shared/plain';
import { countOf } from '../../../../lib/count-of';
import { fieldLabel } from '../../../../lib/field-label';
import { pdfFileName } from '../../../../lib/pdf-file-name';
import type { ServedFile } from '../../api/signer-api';
import type { Reading } from '../../flow/draft';
import type { Loaded } from '../../flow/use-loaded';
import { Button } from '../parts/button';
import { FailureCard } from '../parts/status-card';
import { Title } from '../parts/title';

interface ReadStepProps {
  view: SignerView;
  served: Loaded<ServedFile>;
  /** How much of the file has arrived, from 0 to 1. */
  servedFraction: number;
  progress: string;
  /** Why the signer is asked to read again, or cannot sign yet. */
  notice: string | null;
  /** Shown under the document's name. */
  aside?: ReactNode;
  /** The button of someone who will not go on. */
  wayOut: ReactNode;
  /** The viewer painted a page or failed to, whether or not the signer goes on. */
  onSeen: (reading: Reading) => void;
  onRead: (reading: Reading) => void;
}

function highlightsOf({ signer, company }: SignerView): Highlight[] {
  const color = company.primary_color;
  return [
    ...signer.places.map((box) => ({ box, color, label: 'Tu firma' })),
    ...signer.fields.map((field) => ({ box: field.place, color, label: fieldLabel(field) })),
  ];
}

export function ReadStep({
  view,
  served,
  servedFraction,
  progress,
  notice,
  aside,
  wayOut,
  onSeen,
  onRead,
}: ReadStepProps): ReactElement {
  const viewer = useRef<PdfViewerHandle>(null);
  const placesVisited = useRef(0);
  const [outcome, setOutcome] = useState<ViewerOutcome | null>(null);
  const [hasDownloaded, setDownloaded] = useState(false);
  const { places } = view.signer;

  if (served.error) {
    return (
      <FailureCard error={served.error} onRetry={() => void served.reload()}>
        {aside}
      </FailureCard>
    );
  }
  const arrival = (
    <div className="progress">
      <p role="status">Cargando el documento...</p>
      <progress aria-label="Avance de la descarga" value={servedFraction} />
    </div>
  );
  // Once its bytes are flowing the rest is laid out, which a slow phone would otherwise do after them.
  if (!served.value && servedFraction === 0) return <div className="card">{arrival}</div>;
  const { file = null, sha256 = '' } = served.value ?? {};

  const showNextPlace = (): void => {
    const place = places[placesVisited.current++ % places.length];
    if (place) viewer.current?.showBox(place);
  };

  // One page that could not be painted is enough for the evidence to say so.
  const onOutcome = (latest: ViewerOutcome): void => {
    setOutcome((last) => (last === 'failed' ? last : latest));
    if (outcome !== 'failed' && latest !== outcome) onSeen({ sha256, viewer: latest });
  };

  const download = (): void => {
    if (!file) return;
    saveFile(file, pdfFileName(view.document.name));
    setDownloaded(true);
  };

  return (
    <section className="reading">
      <div className="reading-head">
        <p className="step">{progress}</p>
        <Title>Lee el documento</Title>
        <p className="muted reading-name">
          {view.document.name} · {countOf(view.document.pageCount, 'página')}
        </p>
        <p className="muted reading-help">
          Léelo completo antes de continuar.
          {places.length > 0 && ' Marcamos con un recuadro cada lugar donde irá tu firma.'}
        </p>
        {aside}
        <Notice tone="warning">{notice}</Notice>
        <Notice tone="warning">
          {outcome === 'failed' &&
            'Descarga el PDF y léelo en tu dispositivo. Después vuelve aquí para continuar.'}
        </Notice>
      </div>
      <div className="reading-pages">
        <PdfViewer
          ref={viewer}
          file={file}
          pageCount={view.document.pageCount}
          waiting={file ? undefined : arrival}
          label="Documento por firmar"
          overlay={(layout) => <BoxHighlights layout={layout} highlights={highlightsOf(view)} />}
          onOutcome={onOutcome}
          onRetry={() => setOutcome(null)}
        />
      </div>
      <div className="reading-actions">
        {places.length > 0 && (
          <Button variant="outline" disabled={outcome !== 'shown'} onClick={showNextPlace}>
            <LocateFixed size={18} aria-hidden />
            Ver dónde firmo
          </Button>
        )}
        <Button variant="outline" disabled={!file} onClick={download}>
          <Download size={18} aria-hidden />
          Descargar
        </Button>
        {wayOut}
        <Button
          disabled={!file || (outcome !== 'shown' && !hasDownloaded)}
          onClick={() => onRead({ sha256, viewer: outcome ?? 'failed' })}
        >
          Continuar
        </Button>
      </div>
    </section>
  );
}
