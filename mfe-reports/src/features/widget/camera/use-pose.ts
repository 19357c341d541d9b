import { useEffect, useEffectEvent, useState } from 'react';
import type { Pose } from '@rubrica/shared/contracts';
import { problemOf } from '../api/problems';
import { useWidget } from '../flow/widget-context';
import { grabFrame, jpegOf, shrink } from './grab-frame';
import type { Camera } from './use-camera';
import { watchForPose } from './watch-for-pose';

const KEPT_PIXELS = 960;
const LOOKED_AT_PIXELS = 480;
const MANUAL_AFTER_MS = 6000;
const BY_HAND = 'Ponte en posición y toca «Tomar la foto ahora»';

interface PoseWatch {
  hint: string | null;
  /** Set once the pose has gone unseen for a while. */
  captureNow: (() => void) | null;
}

/** Waits for one pose. Mount it anew for the next. */
export function usePose(
  { video, isOn }: Camera,
  pose: Pose,
  onFrame: (frame: HTMLCanvasElement) => void,
): PoseWatch {
  const { api, refresh } = useWidget();
  const [hint, setHint] = useState<string | null>(null);
  const [isSlow, setSlow] = useState(false);
  const found = useEffectEvent(onFrame);

  useEffect(() => {
    if (!isOn) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const timer = setTimeout(() => setSlow(true), MANUAL_AFTER_MS);
    void watchForPose({
      pose,
      signal,
      grab: () => grabFrame(video.current, KEPT_PIXELS),
      look: async (frame) => api.lookAt(await jpegOf(shrink(frame, LOOKED_AT_PIXELS), 0.8), signal),
      onHint: setHint,
    }).then((frame) => {
      if (signal.aborted) return;
      if (frame) return found(frame);
      setHint(BY_HAND);
      setSlow(true);
      void refresh();
    });
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [api, refresh, video, isOn, pose]);

  function captureNow(): void {
    try {
      onFrame(grabFrame(video.current, KEPT_PIXELS));
    } catch (error) {
      setHint(problemOf(error));
    }
  }

  return { hint, captureNow: isSlow && isOn ? captureNow : null };
}
