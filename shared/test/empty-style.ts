// Jest cannot load a style sheet, so every one is mapped to this file.
export {};
