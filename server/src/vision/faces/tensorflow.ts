import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type * as TensorFlow from '@tensorflow/tfjs-core';
import { once } from '../once';
import { requirePackage } from '../packages';

export type Tf = typeof TensorFlow;
export type WeightFiles = TensorFlow.io.WeightsManifestConfig;

export const loadTensorFlow = once(async (): Promise<Tf> => {
  const tf = requirePackage('@tensorflow/tfjs-core') as Tf;
  requirePackage('@tensorflow/tfjs-backend-wasm');
  // Silences its advice to install a native back end.
  tf.env().set('PROD', true);
  if (!(await tf.setBackend('wasm'))) throw new Error('TensorFlow could not start on WebAssembly');
  return tf;
});

export async function readWeights(
  manifestFile: string,
  manifest: WeightFiles,
): Promise<[TensorFlow.io.WeightsManifestEntry[], ArrayBuffer]> {
  const paths = manifest.flatMap((group) => group.paths);
  const parts = await Promise.all(paths.map((path) => readFile(join(dirname(manifestFile), path))));
  return [manifest.flatMap(({ weights }) => weights), new Uint8Array(Buffer.concat(parts)).buffer];
}
