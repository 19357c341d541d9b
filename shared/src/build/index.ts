// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- ambient types cannot be imported
/// <reference path="./assets.d.ts" />
export { remoteConfig, type PageOptions, type RemoteOptions } from './remote-config';
export { shellConfig } from './shell-config';
