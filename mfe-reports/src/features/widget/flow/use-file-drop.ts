import { useEffect, useEffectEvent, useState } from 'react';

/** Takes a file that is dropped anywhere on the page. Answers whether one is being held over it. */
export function useFileDrop(onFile: (file: File) => void): boolean {
  const [isOver, setOver] = useState(false);

  const hear = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(event.type === 'dragover');
    const file = event.dataTransfer.files[0];
    if (event.type === 'drop' && file) onFile(file);
  });

  useEffect(() => {
    const types = ['dragover', 'dragleave', 'drop'] as const;
    const listener = (event: DragEvent): void => hear(event);
    for (const type of types) window.addEventListener(type, listener);
    return () => types.forEach((type) => window.removeEventListener(type, listener));
  }, []);

  return isOver;
}
