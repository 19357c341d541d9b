import { useState, type ReactElement } from 'react';
import { STEP_WORDS, type Capture, type Report } from '@rubrica/shared/contracts';
import {
  Badge,
  Box,
  Button,
  Card,
  Flex,
  formatDateTime,
  Heading,
  Stack,
  Text,
} from '@rubrica/shared/ui';
import { currentImages } from '../../rules/images';
import { ImageRow } from './image-row';

function CaptureEntry({ reportId, capture }: { reportId: string; capture: Capture }): ReactElement {
  const { step, time, isCurrent, notes, images } = capture;
  return (
    <Stack as="li" gap="3" pt="5" borderTopWidth="1px" textStyle="sm">
      <Box>
        <Flex wrap="wrap" align="center" columnGap="2" mb="1">
          <Heading as="h3" size="sm">
            {STEP_WORDS[step]}
          </Heading>
          <Text color="fg.muted">{formatDateTime(time)}</Text>
          {isCurrent && <Badge tone="brand">Cuenta para el resultado</Badge>}
        </Flex>
        <Text color="fg.muted">{notes.join(' ')}</Text>
      </Box>
      <ImageRow reportId={reportId} images={images} columns={{ base: 2, md: 4 }} shape="4 / 3" />
    </Stack>
  );
}

/** The other captures are downloaded, and so recorded as seen, only on request. */
export function ImagesCard({ report: { id, captures } }: { report: Report }): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const faces = currentImages(captures, ['portrait', 'selfie']);
  const papers = currentImages(captures, ['front', 'back', 'address']);

  if (captures.length === 0) {
    return (
      <Card title="Imágenes">
        <Text color="fg.muted" textStyle="sm">
          La persona no ha enviado ninguna.
        </Text>
      </Card>
    );
  }
  return (
    <Card title="Imágenes" description="Elige una para ampliarla.">
      <Stack gap="5">
        <ImageRow reportId={id} images={faces} columns={{ base: 2 }} shape="5 / 4" isPair />
        <ImageRow reportId={id} images={papers} columns={{ base: 1, sm: 2 }} shape="856 / 540" />
        <Button
          variant="outline"
          size="small"
          alignSelf="start"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? 'Ocultar las capturas' : `Ver todas las capturas (${captures.length})`}
        </Button>
        {showsAll && (
          <Stack as="ol" aria-label="Capturas" gap="5">
            {captures.map((capture) => (
              <CaptureEntry key={capture.id} reportId={id} capture={capture} />
            ))}
          </Stack>
        )}
      </Stack>
    </Card>
  );
}
