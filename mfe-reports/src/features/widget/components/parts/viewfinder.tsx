import type { ReactElement, ReactNode } from 'react';
import type { Camera } from '../../camera/use-camera';

interface ViewfinderProps {
  camera: Camera;
  /** The guide's outline. A face's preview is mirrored. */
  shape: 'id-card' | 'passport' | 'face';
  children?: ReactNode;
}

export function Viewfinder({ camera, shape, children }: ViewfinderProps): ReactElement {
  const { video, isOn } = camera;
  return (
    <div className={`viewfinder ${shape}`}>
      <video ref={video} muted playsInline aria-label="Vista de la cámara" />
      {isOn ? (
        <span className="guide" />
      ) : (
        <p role="status">
          <span className="spinner" />
          Permite el uso de la cámara si tu navegador lo pide
        </p>
      )}
      {isOn && children}
    </div>
  );
}
