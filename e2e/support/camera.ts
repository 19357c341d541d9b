import './environment';
import type { Page } from '@playwright/test';
import { cardOf, faceOf, OWNER } from '../../server/test/support/kyc';

export interface Scene {
  /** Who is in front of the camera. The card is always `OWNER`'s. */
  person?: string;
  card?: 'wrongDigit';
  /** A photo that is held up, and cannot turn its head. */
  isStill?: boolean;
  /** The name of the error with which the browser refuses the camera. */
  refusal?: 'NotAllowedError' | 'NotFoundError';
}

async function viewFor(prompt: string, { person = OWNER, card, isStill }: Scene) {
  if (prompt.startsWith('Frente')) return (await cardOf(OWNER, card)).front;
  if (prompt.startsWith('Reverso')) return (await cardOf(OWNER, card)).back;
  if (isStill) return faceOf(person);
  if (prompt.includes('izquierda')) return faceOf(person, 'left');
  return faceOf(person, prompt.includes('derecha') ? 'right' : 'front');
}

/** Runs in the browser. */
function replaceCamera() {
  window.cameraTracks = [];
  if (!navigator.mediaDevices) return;

  navigator.mediaDevices.getUserMedia = async ({ video }) => {
    const refusal = await window.cameraRefusal();
    if (refusal) throw new DOMException('No camera', refusal);
    const [width, height] = video.facingMode.ideal === 'user' ? [960, 720] : [1600, 1200];
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d');
    let shown;

    async function paint() {
      const prompt = document.querySelector('h1')?.textContent ?? '';
      if (prompt !== shown?.prompt) {
        const bytes = Uint8Array.from(atob(await window.cameraView(prompt)), (letter) =>
          letter.charCodeAt(0),
        );
        shown = { prompt, image: await createImageBitmap(new Blob([bytes])) };
      }
      const drawnWidth = (shown.image.width * height) / shown.image.height;
      context.drawImage(shown.image, (width - drawnWidth) / 2, 0, drawnWidth, height);
    }

    await paint();
    const stream = canvas.captureStream();
    const [track] = stream.getVideoTracks();
    window.cameraTracks.push(track);
    void (async () => {
      while (track.readyState === 'live') {
        await paint();
        await new Promise((resolve) => setTimeout(resolve, 200));
      }
    })();
    return stream;
  };
}

/**
 * Replaces `getUserMedia` with a canvas that shows, unmirrored, what the screen's title asks for.
 * Call it before the page loads. The scene that it answers may be changed at any time.
 */
export async function fakeCamera(page: Page, scene: Scene = {}) {
  await page.exposeFunction('cameraRefusal', () => scene.refusal);
  await page.exposeFunction('cameraView', async (prompt: string) =>
    Buffer.from(await viewFor(prompt, scene)).toString('base64'),
  );
  await page.addInitScript(replaceCamera);
  return scene;
}

export const camerasOn = (page: Page) =>
  page.evaluate(() => window.cameraTracks.filter(({ readyState }) => readyState === 'live').length);
