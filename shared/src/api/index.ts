export { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
export type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';
export { chatbotApi, contractsApi, creditsApi, identityApi } from './admin-clients';
export {
  ApiError,
  CLIENT_ERRORS,
  clientError,
  errorMessage,
  isApiError,
  isTransient,
} from './api-error';
export type { ApiErrorCode, ClientErrorCode } from './api-error';
export { createApiClient } from './create-api-client';
export type { ApiClient, ApiClientOptions, DownloadedFile } from './create-api-client';
export { saveFile, toFormData } from './files';
export { queryClient } from './query-client';
export { fetchWithin, getRegistry, loadRegistry } from './registry';
export type { RequestOptions } from './send';
export { checkToken, decodeToken } from './token';
export type { TokenVerdict } from './token';
