import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import type { DocumentDetails } from '@rubrica/shared/contracts';
import { Button, type ButtonProps } from '@rubrica/shared/ui';
import { useDownload, type DocumentFile } from '../api/files';

interface DownloadButtonProps extends ButtonProps {
  document: DocumentDetails;
  file: DocumentFile;
}

export function DownloadButton({ document, file, ...button }: DownloadButtonProps): ReactElement {
  const { mutate, isPending } = useDownload(document, file);
  return <Button icon={<Download />} loading={isPending} onClick={() => mutate()} {...button} />;
}
