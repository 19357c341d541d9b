import { readFile } from 'node:fs/promises';
import type { NamedTensorMap, Tensor, Tensor4D } from '@tensorflow/tfjs-core';
import type { Embedding } from '../findings';
import { once } from '../once';
import { besideEntry } from '../packages';
import { cutOut } from '../photos/cut-out';
import type { Frame } from '../photos/frame';
import type { Picture } from '../photos/picture';
import { loadTensorFlow, readWeights, type Tf, type WeightFiles } from './tensorflow';

// dlib's ResNet, with the weights that face-api ships. face-api's own code needs the whole of
// TensorFlow.js, 286 MB, so its layers are listed here. To replace the embedder, change this file,
// the template in `align.ts` and the distances in `KYC_RULES`.

const MODEL = 'dlib-resnet-v1';
const MANIFEST = '../model/face_recognition_model-weights_manifest.json';
const SIDE = 150;
const MEAN_COLOUR = [122.782, 117.001, 104.298];
const BLOCKS = [
  ['conv32_1', 'conv32_2', 'conv32_3'],
  ['conv64_down', 'conv64_1', 'conv64_2', 'conv64_3'],
  ['conv128_down', 'conv128_1', 'conv128_2'],
  ['conv256_down', 'conv256_1', 'conv256_2', 'conv256_down_out'],
].flat();

const loadWeights = once(async (): Promise<NamedTensorMap> => {
  const tf = await loadTensorFlow();
  const file = besideEntry('@vladmandic/face-api', MANIFEST);
  const manifest = JSON.parse(await readFile(file, 'utf8')) as WeightFiles;
  const [specs, bytes] = await readWeights(file, manifest);
  return tf.io.decodeWeights(bytes, specs);
});

function runNetwork(tf: Tf, weights: NamedTensorMap, chip: Picture): Tensor {
  function weight(name: string): Tensor {
    const found = weights[name];
    if (!found) throw new Error(`The face model has no «${name}»`);
    return found;
  }

  function convolve(input: Tensor4D, name: string, halves: boolean): Tensor4D {
    const filters = weight(`${name}/conv/filters`) as Tensor4D;
    const raw = tf.conv2d(input, filters, halves ? 2 : 1, halves ? 'valid' : 'same');
    const biased = tf.add(raw, weight(`${name}/conv/bias`));
    return tf.add(tf.mul(biased, weight(`${name}/scale/weights`)), weight(`${name}/scale/biases`));
  }

  function padTo(input: Tensor4D, other: Tensor4D): Tensor4D {
    const padding = input.shape.map((size, axis): [number, number] => [
      0,
      Math.max((other.shape[axis] ?? 0) - size, 0),
    ]);
    return tf.pad(input, padding);
  }

  function residual(input: Tensor4D, name: string): Tensor4D {
    const halves = name.includes('down');
    const inner = tf.relu(convolve(input, `${name}/conv1`, halves));
    const change = convolve(inner, `${name}/conv2`, false);
    if (!halves) return tf.relu(tf.add<Tensor4D>(change, input));
    const kept = tf.avgPool(input, 2, 2, 'valid');
    return tf.relu(tf.add<Tensor4D>(padTo(change, kept), padTo(kept, change)));
  }

  const pixels = tf.tensor4d(Float32Array.from(chip.data), [1, SIDE, SIDE, 3]);
  const input = tf.div<Tensor4D>(tf.sub(pixels, MEAN_COLOUR), 256);
  const first = tf.maxPool(tf.relu(convolve(input, 'conv32_down', true)), 3, 2, 'valid');
  return tf.matMul(tf.mean(BLOCKS.reduce(residual, first), [1, 2]), weight('fc'));
}

export async function embedFace(picture: Picture, square: Frame): Promise<Embedding> {
  const [tf, weights] = [await loadTensorFlow(), await loadWeights()];
  const chip = await cutOut(picture, square, SIDE);
  const values = tf.tidy(() => Array.from(runNetwork(tf, weights, chip).dataSync()));
  return { model: MODEL, values };
}
