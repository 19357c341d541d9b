export const LIST = '/templates';
export const CREATE = '/templates/create';
export const API = 'advanced-signature-templates';

export const editPath = (id: string): string => `${LIST}/${id}`;
export const fillerPath = (id: string): string => `/pdf-signer/filler/${id}`;
export const apiPath = (id: string): string => `${API}/${encodeURIComponent(id)}`;
