import { useEffect, useState } from 'react';
import { identityApi, useQuery } from '@rubrica/shared/api';
import { about } from './use-report';

export async function fetchImage(reportId: string, imageId: string): Promise<Blob> {
  return (await identityApi.getFile(`services/image/${imageId}`, about(reportId))).blob;
}

interface LoadedImage {
  url: string | null;
  hasFailed: boolean;
  retry: () => void;
}

/** Each download is recorded as a view, so there is one for a visit, and none outlives it. */
export function useImage(reportId: string, imageId: string): LoadedImage {
  const { data, isError, refetch } = useQuery({
    queryKey: ['report-image', reportId, imageId],
    queryFn: () => fetchImage(reportId, imageId),
    staleTime: Infinity,
    gcTime: 0,
  });
  const [url, setUrl] = useState<string | null>(null);

  useEffect(() => {
    if (!data) return;
    const made = URL.createObjectURL(data);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [data]);

  return { url, hasFailed: isError, retry: () => void refetch() };
}
