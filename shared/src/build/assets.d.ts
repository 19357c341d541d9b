/** A stylesheet is imported for its effect, and becomes a file beside the chunk that needs it. */
declare module '*.css';
