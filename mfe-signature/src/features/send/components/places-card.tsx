import type { ReactElement } from 'react';
import { ownerColor, PlacementEditor } from '@rubrica/shared/pdf';
import { Box, Card } from '@rubrica/shared/ui';
import { signerLabel, type Draft, type Upload } from '../draft/draft';

interface PlacesCardProps {
  draft: Draft;
  upload: Upload;
  onChange: (change: Partial<Draft>) => void;
}

export function PlacesCard({ draft, upload, onChange }: PlacesCardProps): ReactElement {
  const owners = draft.signers.map((signer, position) => ({
    id: signer.id,
    label: signerLabel(signer, position),
    color: ownerColor(signer.colorIndex),
  }));

  return (
    <Card
      title="Dónde firma cada quien"
      description="Toca la página para poner un recuadro, y arrástralo a su lugar."
      flush
      gridArea="places"
      position={{ xl: 'sticky' }}
      top="20"
    >
      <Box h={{ base: '80vh', xl: 'calc(100vh - 11rem)' }} minH="96">
        <PlacementEditor
          file={upload.file}
          pages={upload.pages}
          owners={owners}
          activeOwnerId={draft.activeSignerId}
          onActiveOwnerChange={(activeSignerId) => onChange({ activeSignerId })}
          placements={draft.placements}
          onChange={(placements) => onChange({ placements })}
        />
      </Box>
    </Card>
  );
}
