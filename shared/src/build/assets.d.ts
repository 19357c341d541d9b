/** A stylesheet is imported for its effect, and becomes a file beside the chunk that needs it. */
declare module '*.css';

/** In an embed, a stylesheet's text. */
declare module '*.css?source' {
  const text: string;
  export default text;
}
