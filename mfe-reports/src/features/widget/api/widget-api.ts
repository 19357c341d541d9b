import { createApiClient, toFormData, type RequestOptions } from '@rubrica/shared/api';
import type {
  Challenge,
  Cropped,
  FaceQuality,
  HandOver,
  IdType,
  Side,
  WidgetAccess,
  WidgetCompany,
  WidgetState,
} from '@rubrica/shared/contracts';

export type Channel = 'email' | 'phone';

/** A phone that loses its signal may never see a request fail by itself. */
const TIME_LIMIT_MS = 45_000;
const UPLOAD_LIMIT_MS = 240_000;

const client = createApiClient({ api: 'identity' });

export interface WidgetApi {
  company: () => Promise<WidgetCompany>;
  state: () => Promise<WidgetState>;
  consent: () => Promise<WidgetState>;
  setAddress: (channel: Channel, address: string) => Promise<WidgetState>;
  sendCode: (channel: Channel) => Promise<WidgetState>;
  confirmCode: (channel: Channel, code: string) => Promise<WidgetState>;
  crop: (document: IdType, side: Side, photo: Blob) => Promise<Cropped>;
  keptSide: (side: Side) => Promise<Cropped>;
  submitCard: (document: IdType) => Promise<WidgetState>;
  challenge: () => Promise<Challenge>;
  lookAt: (face: Blob, signal: AbortSignal) => Promise<FaceQuality>;
  /** The first frame looks ahead, and the rest follow the challenge. */
  submitSelfie: (nonce: string, frames: Blob[]) => Promise<WidgetState>;
  submitProof: (file: Blob) => Promise<WidgetState>;
  confirmAddress: (address: string) => Promise<WidgetState>;
  handOver: (phone?: string) => Promise<HandOver>;
  receipt: () => Promise<Blob>;
}

export function redeemCode(code: string): Promise<WidgetAccess> {
  const path = `otp/verify/time_key/${encodeURIComponent(code)}`;
  return client.get(path, { timeoutMs: TIME_LIMIT_MS });
}

export function widgetApi(token: string): WidgetApi {
  const quick: RequestOptions = { headers: { 'X-Api-Secret': token }, timeoutMs: TIME_LIMIT_MS };
  const slow: RequestOptions = { ...quick, timeoutMs: UPLOAD_LIMIT_MS };

  return {
    company: () => client.get('widget/company', quick),
    state: () => client.get('services/steps', quick),
    consent: () => client.post('services/consent', { accepted: true }, quick),
    setAddress: (channel, address) =>
      client.put(`services/${channel}`, { [channel]: address }, quick),
    sendCode: (channel) => client.get(`services/otp/generate/${channel}`, quick),
    confirmCode: (channel, code) => client.get(`services/otp/validate/${channel}/${code}`, quick),
    crop: (document, side, photo) =>
      client.post('services/crop', toFormData({ document, [side]: photo }), slow),
    keptSide: (side) => client.get(`services/crop/${side}`, quick),
    submitCard: (document) => client.post('services/id/cropped/experimental', { document }, quick),
    challenge: () => client.post('services/face/challenge', undefined, quick),
    lookAt: (face, signal) =>
      client.post('services/face/quality', toFormData({ face }), { ...quick, signal }),
    submitSelfie: (nonce, [face, turn1, turn2, turn3]) =>
      client.post('services/face', toFormData({ nonce, face, turn1, turn2, turn3 }), slow),
    submitProof: (file) => client.post('services/address', toFormData({ file }), slow),
    confirmAddress: (address) => client.put('services/address', { address }, quick),
    handOver: (phone) =>
      client.get(`services/mobile/generate${phone ? `/${encodeURIComponent(phone)}` : ''}`, quick),
    receipt: async () => (await client.getFile('services/report/pdf', quick)).blob,
  };
}
