import { doKeystoreJob, type KeystoreJob, type KeystoreNews } from './keystore';

const tell = (news: KeystoreNews): void => postMessage(news);

addEventListener('message', ({ data }: MessageEvent<KeystoreJob>) => {
  let percent = 0;
  // scrypt reports ten thousand times.
  function onProgress(fraction: number): void {
    if (Math.floor(fraction * 100) === percent) return;
    percent = Math.floor(fraction * 100);
    tell({ progress: percent });
  }

  doKeystoreJob(data, onProgress).then(
    (result) => tell({ result }),
    (error: Error) => tell({ problem: error.message }),
  );
});
