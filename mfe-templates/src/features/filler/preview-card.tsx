import type { ReactElement, Ref } from 'react';
import { normalizeLine } from '@rubrica/shared/contracts';
import { LayoutPreview, PdfViewer, type PdfViewerHandle } from '@rubrica/shared/pdf';
import { Box, Card } from '@rubrica/shared/ui';
import { valuesOf } from './check-filling';
import { castingOf, type Filling } from './filling';

interface PreviewCardProps {
  filling: Filling;
  viewer: Ref<PdfViewerHandle>;
}

export function PreviewCard({ filling, viewer }: PreviewCardProps): ReactElement {
  const { file, pages, items } = filling.blueprint;
  const values = Object.fromEntries(valuesOf(filling).map(({ key, value }) => [key, value]));
  const roles = filling.blueprint.roles.map((role) => {
    const { person, isFree } = castingOf(filling, role);
    return { ...role, label: (!isFree && normalizeLine(person.name)) || role.label };
  });

  return (
    <Card title="Vista previa" flush gridArea="preview" position={{ xl: 'sticky' }} top="20">
      <Box h={{ base: '70vh', xl: 'calc(100vh - 10rem)' }} minH="96">
        <PdfViewer
          ref={viewer}
          file={file}
          pages={pages}
          label="Vista previa del documento"
          overlay={(layout, nearby) => (
            <LayoutPreview
              layout={layout}
              nearby={nearby}
              items={items}
              roles={roles}
              values={values}
            />
          )}
        />
      </Box>
    </Card>
  );
}
