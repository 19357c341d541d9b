import { ZoomIn, ZoomOut } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import type { ReportImage } from '@rubrica/shared/contracts';
import { Box, chakra, Dialog, Flex, IconButton, Text } from '@rubrica/shared/ui';
import { useImage } from '../../api/use-image';
import { labelOf } from '../../rules/images';

const MOST = 4;

interface PaneProps {
  reportId: string;
  image: ReportImage;
  zoom: number;
}

function Pane({ reportId, image, zoom }: PaneProps): ReactElement {
  const { url } = useImage(reportId, image.id);
  const pane = useRef<HTMLDivElement>(null);
  const lastZoom = useRef(zoom);

  // What was in the middle stays there.
  useLayoutEffect(() => {
    const growth = zoom / lastZoom.current;
    lastZoom.current = zoom;
    if (!pane.current) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = pane.current;
    pane.current.scrollLeft = (scrollLeft + clientWidth / 2) * growth - clientWidth / 2;
    pane.current.scrollTop = (scrollTop + clientHeight / 2) * growth - clientHeight / 2;
  }, [zoom]);

  return (
    <Box
      ref={pane}
      role="group"
      aria-label={labelOf(image)}
      tabIndex={0}
      flex="1"
      minW="0"
      minH="0"
      overflow="auto"
      rounded="lg"
      bg="night"
    >
      {url && (
        <chakra.img
          src={url}
          alt={labelOf(image)}
          maxW="none"
          objectFit="contain"
          style={{ width: `${zoom * 100}%`, height: `${zoom * 100}%` }}
        />
      )}
    </Box>
  );
}

interface ZoomDialogProps {
  reportId: string;
  images: ReportImage[];
  onClose: () => void;
}

export function ZoomDialog({ reportId, images, onClose }: ZoomDialogProps): ReactElement {
  const [zoom, setZoom] = useState(1);
  return (
    <Dialog open size="2xl" title={images.map(labelOf).join(' y ')} onClose={onClose}>
      <Flex direction={{ base: 'column', sm: 'row' }} gap="2" h="min(60vh, 28rem)">
        {images.map((image) => (
          <Pane key={image.id} reportId={reportId} image={image} zoom={zoom} />
        ))}
      </Flex>
      <Flex justify="center" align="center" gap="3" mt="4">
        <IconButton
          label="Alejar"
          variant="outline"
          icon={<ZoomOut />}
          disabled={zoom === 1}
          onClick={() => setZoom(zoom - 1)}
        />
        <Text role="status" w="14" textAlign="center" textStyle="sm">
          {zoom * 100} %
        </Text>
        <IconButton
          label="Acercar"
          variant="outline"
          icon={<ZoomIn />}
          disabled={zoom === MOST}
          onClick={() => setZoom(zoom + 1)}
        />
      </Flex>
    </Dialog>
  );
}
