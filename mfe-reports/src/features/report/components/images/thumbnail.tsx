import { Download, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { errorMessage, saveFile, useMutation } from '@rubrica/shared/api';
import type { ReportImage } from '@rubrica/shared/contracts';
import { Button, Center, chakra, showAlert, Skeleton, Text } from '@rubrica/shared/ui';
import { fetchImage, useImage } from '../../api/use-image';
import { labelOf } from '../../rules/images';

const FILL = { position: 'absolute', inset: '0', boxSize: 'full', rounded: 'inherit' } as const;

interface TileProps {
  reportId: string;
  image: ReportImage;
}

export function Thumbnail(props: TileProps & { onEnlarge: () => void }): ReactElement {
  const { reportId, image, onEnlarge } = props;
  const { url, hasFailed, retry } = useImage(reportId, image.id);

  if (hasFailed) {
    return (
      <Center {...FILL} flexDirection="column" gap="2">
        <Text textStyle="xs">No se pudo cargar</Text>
        <Button variant="outline" size="small" icon={<RotateCw />} onClick={retry}>
          Reintentar
        </Button>
      </Center>
    );
  }
  if (!url) return <Skeleton {...FILL} />;
  return (
    <chakra.button {...FILL} type="button" cursor="zoom-in" onClick={onEnlarge}>
      <chakra.img {...FILL} src={url} alt={`Ampliar: ${labelOf(image)}`} objectFit="contain" />
    </chakra.button>
  );
}

/** A stranger's PDF is saved, and never opened under our origin. */
export function PdfTile({ reportId, image }: TileProps): ReactElement {
  const { mutate, isPending } = useMutation({
    mutationFn: async () => saveFile(await fetchImage(reportId, image.id), 'comprobante.pdf'),
    onError: (error) => showAlert('error', errorMessage(error)),
  });
  return (
    <Center {...FILL} p="2">
      <Button
        variant="outline"
        size="small"
        aria-label="Descargar el comprobante en PDF"
        icon={<Download />}
        loading={isPending}
        onClick={() => mutate()}
      >
        PDF
      </Button>
    </Center>
  );
}
