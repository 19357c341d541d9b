import { isApiError } from '@rubrica/shared/api';
import { PHOTO_ADVICE, type FaceQuality, type Pose } from '@rubrica/shared/contracts';
import { problemOf } from '../api/problems';

export const LOOK_EVERY_MS = 500;

/** Advice is no refusal: someone in a dim room gets through by holding the pose. */
const LOOKS_DESPITE_ADVICE = 4;

interface Watch<Frame> {
  pose: Pose;
  grab: () => Frame;
  look: (frame: Frame) => Promise<FaceQuality>;
  onHint: (hint: string | null) => void;
  signal: AbortSignal;
}

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Shows the server one frame at a time, and answers the very frame in which it saw the pose.
 * Answers null once aborted, or when the server will look at no more.
 */
export async function watchForPose<Frame>(watch: Watch<Frame>): Promise<Frame | null> {
  const { pose, grab, look, onHint, signal } = watch;
  let held = 0;
  let turn = pause(LOOK_EVERY_MS);

  for (;;) {
    await turn;
    if (signal.aborted) return null;
    turn = pause(LOOK_EVERY_MS);
    try {
      const frame = grab();
      const { pose: seen, advice } = await look(frame);
      if (signal.aborted) return null;
      held = seen === pose ? held + 1 : 0;
      if (held >= (advice ? LOOKS_DESPITE_ADVICE : 1)) return frame;
      onHint(advice && PHOTO_ADVICE[advice]);
    } catch (error) {
      const isOver = isApiError(error) && [401, 404, 409].includes(error.status);
      if (signal.aborted || isOver || isApiError(error, 'tries_exhausted')) return null;
      held = 0;
      onHint(problemOf(error));
    }
  }
}
