declare module 'heic-decode' {
  interface Size {
    width: number;
    height: number;
  }
  interface Image extends Size {
    decode(): Promise<Size & { data: Uint8ClampedArray }>;
  }
  const decode: { all(input: { buffer: Uint8Array }): Promise<Image[] & { dispose(): void }> };
  export default decode;
}
