import { createHash } from 'node:crypto';

// Every browser has this, and jsdom does not.
Blob.prototype.arrayBuffer ??= function arrayBuffer(this: Blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as ArrayBuffer);
    reader.onerror = () => reject(reader.error);
    reader.readAsArrayBuffer(this);
  });
};

export const hashOf = (content, algorithm = 'sha256') =>
  createHash(algorithm).update(content).digest('hex');
