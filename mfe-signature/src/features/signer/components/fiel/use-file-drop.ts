import { useEffect, useEffectEvent, useState } from 'react';
import { SLOTS, type Slot } from '../../fiel/sort-files';

function slotUnder({ target }: DragEvent): Slot | null {
  const holder = target instanceof Element ? target.closest<HTMLElement>('[data-slot]') : null;
  return SLOTS.find((slot) => slot === holder?.dataset.slot) ?? null;
}

/**
 * Takes files that are dropped anywhere, since the browser would answer a near miss by leaving the
 * page. Tells whether some are being dragged.
 */
export function useFileDrop(onFiles: (files: File[], putIn: Slot | null) => void): boolean {
  const [isDragging, setDragging] = useState(false);

  const hear = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') onFiles([...event.dataTransfer.files], slotUnder(event));
  });

  useEffect(() => {
    const listener = (event: DragEvent): void => hear(event);
    const types = ['dragover', 'dragleave', 'drop'] as const;
    for (const type of types) window.addEventListener(type, listener);
    return () => types.forEach((type) => window.removeEventListener(type, listener));
  }, []);

  return isDragging;
}
