import { ZoomIn, ZoomOut } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { ReportImage } from '@rubrica/shared/contracts';
import { Dialog, Flex, IconButton, Text } from '@rubrica/shared/ui';
import { labelOf } from '../../rules/images';
import { ZoomPane } from './zoom-pane';

const MOST = 4;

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
          <ZoomPane key={image.id} reportId={reportId} image={image} zoom={zoom} />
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
