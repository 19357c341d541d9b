import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import type { DocumentDetails } from '@rubrica/shared/contracts';
import { Button, type ButtonProps } from '@rubrica/shared/ui';
import { useDownload, type Version } from '../api/files';

interface DownloadButtonProps extends ButtonProps {
  document: DocumentDetails;
  version: Version;
}

export function DownloadButton({
  document,
  version,
  ...button
}: DownloadButtonProps): ReactElement {
  const { mutate, isPending } = useDownload(document, version);
  return <Button icon={<Download />} loading={isPending} onClick={() => mutate()} {...button} />;
}
