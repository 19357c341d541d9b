// Even the legacy build of pdf.js calls these without providing them, and the browsers inside
// mail and chat apps often lack them. Both the page and the worker load this file first.

function provide(target: object, name: string, value: unknown): void {
  if (name in target) return;
  Object.defineProperty(target, name, { value, writable: true, configurable: true });
}

provide(Promise, 'withResolvers', () => {
  const resolvers = {};
  const promise = new Promise((resolve, reject) => Object.assign(resolvers, { resolve, reject }));
  return { ...resolvers, promise };
});

provide(Response.prototype, 'bytes', async function (this: Response) {
  return new Uint8Array(await this.arrayBuffer());
});

provide(
  ArrayBuffer.prototype,
  'transferToFixedLength',
  function (this: ArrayBuffer, length: number = this.byteLength) {
    const copy = new Uint8Array(length);
    copy.set(new Uint8Array(this, 0, Math.min(length, this.byteLength)));
    return copy.buffer;
  },
);

export {};
