export { COMPANY, registryWith, tokenFor, USER } from './fixtures';
export { ok, refusal, serveStubApi } from './stub-api';
