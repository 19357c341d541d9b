export { COMPANY, registryWith, tokenFor, USER } from './fixtures';
export { ok, refusal, useStubApi } from './stub-api';
