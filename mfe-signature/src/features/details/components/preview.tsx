import type { ReactElement } from 'react';
import { errorMessage } from '@rubrica/shared/api';
import type { DocumentDetails } from '@rubrica/shared/contracts';
import { BoxHighlights, ownerColor, PdfViewer, type Highlight } from '@rubrica/shared/pdf';
import { Loader, StatePanel } from '@rubrica/shared/ui';
import { useCurrentFile } from '../api/files';

/** The places that are still to be signed. The others show their marks. */
function openPlaces({ status, signers }: DocumentDetails): Highlight[] {
  if (status !== 'open') return [];
  return signers.flatMap((signer, position) => {
    const label = signer.name ?? signer.email ?? 'Sin asignar';
    const places = signer.status === 'signed' ? [] : signer.places;
    return places.map((box) => ({ box, label, color: ownerColor(position) }));
  });
}

export function Preview({ document }: { document: DocumentDetails }): ReactElement {
  const { data: file, error, refetch } = useCurrentFile(document);
  if (error) {
    const action = { onClick: () => void refetch() };
    return <StatePanel state="error" description={errorMessage(error)} action={action} />;
  }
  if (!file) return <Loader />;
  return (
    <PdfViewer
      file={file}
      label="Páginas del documento"
      overlay={(layout) => <BoxHighlights layout={layout} highlights={openPlaces(document)} />}
    />
  );
}
