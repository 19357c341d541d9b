import { Eraser, Undo2 } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import SignaturePad, { type PointGroup } from 'signature_pad';
import { INK, PAD, scaleStrokes } from '../../mark/strokes';
import { Button } from '../parts/button';

/** On the stored pad. A small screen draws with a finer pen, and the result is the same. */
const PEN = { min: 1.8, max: 4.5 };

interface DrawingPadProps {
  strokes: PointGroup[];
  onChange: (strokes: PointGroup[]) => void;
}

function paint(pad: SignaturePad, canvas: HTMLCanvasElement, strokes: PointGroup[]): void {
  const ratio = Math.max(window.devicePixelRatio, 1);
  const factor = canvas.clientWidth / PAD.width;
  canvas.width = canvas.clientWidth * ratio;
  canvas.height = canvas.clientHeight * ratio;
  canvas.getContext('2d')?.scale(ratio, ratio);
  pad.fromData(scaleStrokes(strokes, factor));
  pad.minWidth = PEN.min * factor;
  pad.maxWidth = PEN.max * factor;
}

/** The strokes live outside the canvas, which is wiped whenever a phone turns or resizes. */
export function DrawingPad({ strokes, onChange }: DrawingPadProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pad = useRef<SignaturePad>(null);

  const repaint = useEffectEvent(() => {
    if (pad.current && canvas.current) paint(pad.current, canvas.current, strokes);
  });
  const keep = useEffectEvent(onChange);

  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const created = new SignaturePad(element, { penColor: INK, minDistance: 2, throttle: 0 });
    pad.current = created;
    created.addEventListener('endStroke', () => {
      keep(scaleStrokes(created.toData(), PAD.width / element.clientWidth));
    });
    const observer = new ResizeObserver(() => repaint());
    observer.observe(element);
    // Despite touch-action, Chrome takes a quick stroke for a fling, and spends the next tap on it.
    const claimTouch = (event: TouchEvent): void => event.preventDefault();
    element.addEventListener('touchmove', claimTouch, { passive: false });
    return () => {
      element.removeEventListener('touchmove', claimTouch);
      observer.disconnect();
      created.off();
    };
  }, []);

  // A new stroke is on the canvas already, and painting now could cut the next one short.
  const painted = useRef(0);
  useEffect(() => {
    if (strokes.length < painted.current) repaint();
    painted.current = strokes.length;
  }, [strokes]);

  return (
    <>
      <div className="pad">
        <span aria-hidden>Firma aquí con tu dedo o el ratón</span>
        <canvas ref={canvas} role="img" aria-label="Recuadro para dibujar tu firma" />
      </div>
      <div className="pad-tools">
        <Button
          variant="text"
          disabled={strokes.length === 0}
          onClick={() => onChange(strokes.slice(0, -1))}
        >
          <Undo2 size={16} aria-hidden />
          Deshacer
        </Button>
        <Button variant="text" disabled={strokes.length === 0} onClick={() => onChange([])}>
          <Eraser size={16} aria-hidden />
          Borrar
        </Button>
      </div>
    </>
  );
}
