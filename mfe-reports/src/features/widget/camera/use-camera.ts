import { useEffect, useRef, useState, type RefObject } from 'react';
import { CAMERA_LOST, cameraProblemOf, INSECURE_PAGE, NO_CAMERA } from './camera-problem';

export type Facing = 'user' | 'environment';

export interface Camera {
  video: RefObject<HTMLVideoElement | null>;
  /** Frames are arriving. */
  isOn: boolean;
  problem: string | null;
  retry: () => void;
}

/** A card's small print needs every pixel. A face does not. */
const SIZES: Record<Facing, MediaTrackConstraints> = {
  environment: { width: { ideal: 2560 }, height: { ideal: 1920 } },
  user: { width: { ideal: 1280 }, height: { ideal: 960 } },
};

function stop(stream?: MediaStream): void {
  stream?.getTracks().forEach((track) => track.stop());
}

/** The camera is on for as long as the component is mounted, and no longer. */
export function useCamera(facing: Facing): Camera {
  const video = useRef<HTMLVideoElement>(null);
  const [isOn, setOn] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let stream: MediaStream | undefined;
    let isLeft = false;

    function fail(why: string): void {
      stop(stream);
      if (isLeft) return;
      setOn(false);
      setProblem(why);
    }

    async function start(): Promise<void> {
      if (!navigator.mediaDevices) return fail(window.isSecureContext ? NO_CAMERA : INSECURE_PAGE);
      const wanted = { facingMode: { ideal: facing }, ...SIZES[facing] };
      stream = await navigator.mediaDevices.getUserMedia({ video: wanted, audio: false });
      // The person may have moved on while the browser was asking.
      if (isLeft || !video.current) return stop(stream);
      stream.getVideoTracks()[0]?.addEventListener('ended', () => fail(CAMERA_LOST));
      video.current.srcObject = stream;
      await video.current.play();
      if (!isLeft) setOn(true);
    }

    start().catch((error: unknown) => fail(cameraProblemOf(error)));
    return () => {
      isLeft = true;
      stop(stream);
    };
  }, [facing, attempt]);

  const retry = (): void => {
    setProblem(null);
    setAttempt(attempt + 1);
  };

  return { video, isOn, problem, retry };
}
