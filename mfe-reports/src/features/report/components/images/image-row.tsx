import { useState, type ReactElement } from 'react';
import type { ReportImage } from '@rubrica/shared/contracts';
import { Box, Grid, Text } from '@rubrica/shared/ui';
import { labelOf } from '../../rules/images';
import { PdfTile, Thumbnail } from './thumbnail';
import { ZoomDialog } from './zoom-dialog';

interface ImageRowProps {
  reportId: string;
  images: ReportImage[];
  /** By breakpoint. */
  columns: Record<string, number>;
  /** Each tile's aspect ratio. */
  shape: string;
  /** They are there to be compared, so they are enlarged together. */
  isPair?: boolean;
}

export function ImageRow(props: ImageRowProps): ReactElement | null {
  const { reportId, images, columns, shape, isPair } = props;
  const [enlarged, setEnlarged] = useState<ReportImage[] | null>(null);
  if (images.length === 0) return null;
  const template = Object.fromEntries(
    Object.entries(columns).map(([width, count]) => [width, `repeat(${count}, minmax(0, 1fr))`]),
  );

  return (
    <Grid templateColumns={template} gap="4">
      {images.map((image) => (
        <figure key={image.id}>
          <Box position="relative" aspectRatio={shape} borderWidth="1px" rounded="lg" bg="bg.muted">
            {image.type === 'application/pdf' ? (
              <PdfTile reportId={reportId} image={image} />
            ) : (
              <Thumbnail
                reportId={reportId}
                image={image}
                onEnlarge={() => setEnlarged(isPair ? images : [image])}
              />
            )}
          </Box>
          <Text as="figcaption" mt="1.5" color="fg.muted" textStyle="xs">
            {labelOf(image)}
          </Text>
        </figure>
      ))}
      {enlarged && (
        <ZoomDialog reportId={reportId} images={enlarged} onClose={() => setEnlarged(null)} />
      )}
    </Grid>
  );
}
