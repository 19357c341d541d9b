import { useEffect, useEffectEvent, useState } from 'react';

/**
 * Takes files that are dropped anywhere, since the browser would answer a near miss by leaving the
 * page. Tells whether some are being dragged.
 */
export function useFileDrop(onFiles: (files: File[], event: DragEvent) => void): boolean {
  const [isDragging, setDragging] = useState(false);

  const hear = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') onFiles([...event.dataTransfer.files], event);
  });

  useEffect(() => {
    const listener = (event: DragEvent): void => hear(event);
    const types = ['dragover', 'dragleave', 'drop'] as const;
    for (const type of types) window.addEventListener(type, listener);
    return () => types.forEach((type) => window.removeEventListener(type, listener));
  }, []);

  return isDragging;
}
