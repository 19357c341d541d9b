import { createApiClient } from '@rubrica/shared/api';

/** It holds no bearer: each call names the invite or the signer's token. */
export const client = createApiClient({ api: 'contracts' });

/** A phone that loses its signal may never see a request fail by itself. */
export const TIME_LIMIT_MS = 45_000;
