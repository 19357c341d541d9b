import { readFile } from 'node:fs/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { io } from '@tensorflow/tfjs-core';
import type { Config, Human } from '@vladmandic/human';
import { once } from '../once';
import { besideEntry, requirePackage } from '../packages';
import type { Frame } from '../photos/frame';
import { toPicture, toSharp, within, type Picture } from '../photos/picture';
import { squareAround } from './align';
import { loadTensorFlow, readWeights, type Tf } from './tensorflow';

export interface Face {
  /** From the forehead to the chin, turned so that the eyes are level. */
  square: Frame;
  /** Degrees. Above 0, the person looks to their own left. */
  yaw: number;
  /** How sure the model is that this is an upright face, up to 1. */
  score: number;
}

const HUMAN = '@vladmandic/human';
/** The outer and inner corners of the eye at the picture's left, the other's, and under the nose. */
const LANDMARKS = [33, 133, 263, 362, 2];
const LONGEST_SIDE = 640;

const OFF = { enabled: false };
const CONFIG: Partial<Config> = {
  backend: 'wasm',
  modelBasePath: pathToFileURL(besideEntry(HUMAN, '../models/')).href,
  // Its default is a CDN.
  wasmPath: besideEntry('@tensorflow/tfjs-backend-wasm', './'),
  debug: false,
  warmup: 'none',
  cacheModels: false,
  // It would take one person's photo for the next frame of another's video.
  cacheSensitivity: 0,
  filter: OFF,
  body: OFF,
  hand: OFF,
  object: OFF,
  gesture: OFF,
  segmentation: OFF,
  face: {
    enabled: true,
    detector: { maxDetected: 4, minConfidence: 0.4, rotation: false },
    mesh: { enabled: true },
    iris: OFF,
    emotion: OFF,
    description: OFF,
    antispoof: OFF,
    liveness: OFF,
  },
};

function modelFromDisk(tf: Tf, url: string): io.IOHandler {
  const file = fileURLToPath(url);
  return {
    async load(): Promise<io.ModelArtifacts> {
      const json = JSON.parse(await readFile(file, 'utf8')) as io.ModelJSON;
      return tf.io.getModelArtifactsForJSON(json, (manifest) => readWeights(file, manifest));
    },
  };
}

const loadHuman = once(async (): Promise<Human> => {
  const tf = await loadTensorFlow();
  // Every model is a file, so nothing is ever fetched.
  tf.io.registerLoadRouter((url) => modelFromDisk(tf, String(url)));
  const library = requirePackage(besideEntry(HUMAN, 'human.node-wasm.js')) as {
    Human: typeof Human;
  };
  const human = new library.Human(CONFIG);
  await human.load();
  return human;
});

/** Upright faces, the largest first. */
export async function detectFaces(picture: Picture): Promise<Face[]> {
  const [tf, human] = [await loadTensorFlow(), await loadHuman()];
  const small = await toPicture(within(toSharp(picture), LONGEST_SIDE));
  const scale = picture.width / small.width;
  // The detector stretches what it is given to a square.
  const side = Math.max(small.width, small.height);
  const padding = { right: side - small.width, bottom: side - small.height, background: 'grey' };
  const square = await toPicture(toSharp(small).extend(padding));

  const input = tf.tensor4d(Float32Array.from(square.data), [1, side, side, 3]);
  try {
    const { face: faces, error } = await human.detect(input);
    if (error) throw new Error(`Face detection failed: ${error}`);
    return faces
      .filter(({ mesh }) => mesh.length > 0)
      .map((face) => ({
        square: squareAround(
          LANDMARKS.map((at) => {
            const [x, y] = face.mesh[at] ?? [0, 0];
            return { x: x * scale, y: y * scale };
          }),
        ),
        yaw: ((face.rotation?.angle.yaw ?? 0) * -180) / Math.PI,
        score: face.faceScore,
      }))
      .sort((one, other) => other.square.width - one.square.width);
  } finally {
    input.dispose();
  }
}
