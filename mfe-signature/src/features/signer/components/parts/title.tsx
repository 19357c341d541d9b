import { useEffect, useRef, type ReactElement } from 'react';

/** Takes the focus when a screen appears, so a screen reader and the Tab key start from it. */
export function Title({ children }: { children: string }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    document.title = `${children} · Rúbrica`;
    heading.current?.focus({ preventScroll: true });
    document.documentElement.scrollTop = 0;
  }, [children]);

  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}
