import { ArrowLeft, ArrowRight, CameraOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Pose } from '@rubrica/shared/contracts';
import { useCamera, type Camera } from '../../camera/use-camera';
import { usePose } from '../../camera/use-pose';
import { Button } from '../parts/button';
import { HandOverButton, OtherBrowserHint } from '../parts/hand-over-button';
import { Screen } from '../parts/screen';
import { Viewfinder } from '../parts/viewfinder';

const PROMPTS: Record<Pose, string> = {
  front: 'Mira al frente',
  left: 'Gira a tu izquierda',
  right: 'Gira a tu derecha',
};

const HINTS: Record<Pose, string> = {
  front: 'Centra tu rostro en el óvalo',
  left: 'Gira la cabeza hacia la flecha y espera',
  right: 'Gira la cabeza hacia la flecha y espera',
};

interface PoseWatcherProps {
  camera: Camera;
  pose: Pose;
  onFrame: (frame: HTMLCanvasElement) => void;
}

function PoseWatcher({ camera, pose, onFrame }: PoseWatcherProps): ReactElement {
  const { hint, captureNow } = usePose(camera, pose, onFrame);
  return (
    <>
      <p className="hint" role="status">
        {hint ?? HINTS[pose]}
      </p>
      {captureNow && (
        <Button variant="outline" onClick={captureNow}>
          Tomar la foto ahora
        </Button>
      )}
    </>
  );
}

interface HeadTurnsProps {
  poses: Pose[];
  onDone: (frames: HTMLCanvasElement[]) => void;
  onCancel: () => void;
}

/** The preview is a mirror, so the person's own left is the screen's left. */
export function HeadTurns({ poses, onDone, onCancel }: HeadTurnsProps): ReactElement {
  const camera = useCamera('user');
  const [frames, setFrames] = useState<HTMLCanvasElement[]>([]);
  const pose = poses[frames.length] ?? 'front';

  const add = (frame: HTMLCanvasElement): void => {
    // With the head turned, the screen is hard to see.
    if ('vibrate' in navigator) navigator.vibrate(60);
    const taken = [...frames, frame];
    if (taken.length === poses.length) onDone(taken);
    else setFrames(taken);
  };

  if (camera.problem) {
    return (
      <Screen
        icon={CameraOff}
        tone="stopped"
        title="No pudimos usar la cámara"
        lead={camera.problem}
        actions={
          <>
            <HandOverButton variant="primary" />
            <Button variant="outline" onClick={camera.retry}>
              Volver a intentar
            </Button>
          </>
        }
      >
        <p className="muted">
          La selfie se toma en vivo, así que no puede subirse como archivo. Tu avance se conserva si
          sigues en otro dispositivo.
        </p>
        <OtherBrowserHint />
      </Screen>
    );
  }
  return (
    <Screen
      title={PROMPTS[pose]}
      actions={
        <Button variant="text" onClick={onCancel}>
          Cerrar la cámara
        </Button>
      }
    >
      <Viewfinder camera={camera} shape="face">
        {pose !== 'front' && (
          <span className={`arrow ${pose}`}>
            {pose === 'left' ? <ArrowLeft /> : <ArrowRight />}
          </span>
        )}
        <span
          className="dots"
          role="img"
          aria-label={`Foto ${frames.length + 1} de ${poses.length}`}
        >
          {poses.map((_, at) => (
            <span key={at} className={at < frames.length ? 'done' : undefined} />
          ))}
        </span>
      </Viewfinder>
      <PoseWatcher key={frames.length} camera={camera} pose={pose} onFrame={add} />
    </Screen>
  );
}
