import { jest } from '@jest/globals';
import { ApiError } from '@rubrica/shared/api';
import { PHOTO_ADVICE, type FaceQuality } from '@rubrica/shared/contracts';
import { fitWithin, visibleArea } from './visible-area';
import { LOOK_EVERY_MS, watchForPose } from './watch-for-pose';

test('a photo is the middle of the picture, in the shape of the viewfinder', () => {
  const upright = visibleArea({ width: 1080, height: 1920 }, { width: 320, height: 240 });
  expect(upright).toEqual({ x: 0, y: 555, width: 1080, height: 810 });
  const wide = visibleArea({ width: 1280, height: 720 }, { width: 360, height: 360 });
  expect(wide).toEqual({ x: 280, y: 0, width: 720, height: 720 });
});

test('a frame is never enlarged', () => {
  expect(fitWithin({ width: 640, height: 480 }, 960)).toEqual({ width: 640, height: 480 });
  expect(fitWithin({ width: 1920, height: 1440 }, 960)).toEqual({ width: 960, height: 720 });
});

describe('watching for a turn to the left', () => {
  const FRONT: FaceQuality = { pose: 'front', advice: null };
  const LEFT: FaceQuality = { pose: 'left', advice: null };

  /** Frames are numbered from 1, and the last answer repeats. */
  function watch(answers: (FaceQuality | ApiError)[], answerMs = 0) {
    jest.useFakeTimers();
    const leaving = new AbortController();
    const seen = { looks: 0, hints: [] as (string | null)[] };
    const found = watchForPose({
      pose: 'left',
      signal: leaving.signal,
      grab: () => ++seen.looks,
      onHint: (hint) => seen.hints.push(hint),
      async look(frame) {
        await new Promise((resolve) => setTimeout(resolve, answerMs));
        const answer = answers[Math.min(frame, answers.length) - 1] ?? FRONT;
        if (answer instanceof ApiError) throw answer;
        return answer;
      },
    });
    return { found, seen, leaving };
  }

  test('keeps the frame in which the pose was seen, past a refusal', async () => {
    const { found, seen } = watch([FRONT, new ApiError('face_missing', 'Sin rostro'), LEFT]);
    await jest.runAllTimersAsync();
    expect(await found).toBe(3);
    expect(seen.hints).toEqual([null, 'Sin rostro']);
  });

  test('gives advice, and takes a pose that is held in spite of it', async () => {
    const { found, seen } = watch([{ pose: 'left', advice: 'dark' }]);
    await jest.runAllTimersAsync();
    expect(await found).toBe(4);
    expect(seen.hints).toContain(PHOTO_ADVICE.dark);
  });

  test.each([
    ['twice a second', 0, 20],
    ['one at a time', 4 * LOOK_EVERY_MS, 5],
  ])('asks %s, until it is left', async (_, answerMs, looks) => {
    const { found, seen, leaving } = watch([FRONT], answerMs);
    await jest.advanceTimersByTimeAsync(10_000);
    leaving.abort();
    await jest.runAllTimersAsync();
    expect([await found, seen.looks]).toEqual([null, looks]);
  });

  test('stops when the server will look at no more', async () => {
    const { found, seen } = watch([new ApiError('tries_exhausted', 'No más', { status: 429 })]);
    await jest.runAllTimersAsync();
    expect([await found, seen.looks]).toEqual([null, 1]);
  });
});
