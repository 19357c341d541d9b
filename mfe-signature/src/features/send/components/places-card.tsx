import type { ReactElement, Ref } from 'react';
import { LayoutEditor, ownerColor, type LayoutEditorHandle } from '@rubrica/shared/pdf';
import type { Upload } from '@rubrica/shared/sending';
import { Box, Card } from '@rubrica/shared/ui';
import { signerLabel, type Draft } from '../draft/draft';

interface PlacesCardProps {
  draft: Draft;
  upload: Upload;
  editor: Ref<LayoutEditorHandle>;
  onChange: (change: Partial<Draft>) => void;
}

export function PlacesCard({ draft, upload, editor, onChange }: PlacesCardProps): ReactElement {
  const roles = draft.signers.map((signer, position) => ({
    id: signer.id,
    label: signerLabel(signer, position),
    color: ownerColor(signer.colorIndex),
  }));

  return (
    <Card
      title="Dónde firma cada quien"
      description="Agrega la firma de cada firmante y, si hacen falta, sus datos o los de tu empresa."
      flush
      gridArea="places"
      position={{ xl: 'sticky' }}
      top="20"
    >
      <Box h={{ base: '80vh', xl: 'calc(100vh - 11rem)' }} minH="96">
        <LayoutEditor
          ref={editor}
          file={upload.file}
          pages={upload.pages}
          mode="document"
          roles={roles}
          items={draft.items}
          onChange={(items) => onChange({ items })}
        />
      </Box>
    </Card>
  );
}
