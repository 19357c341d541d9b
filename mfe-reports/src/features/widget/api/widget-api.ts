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

/** Hears how much of an upload has gone, from 0 to 1. */
export type OnSent = (fraction: number) => void;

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
  crop: (document: IdType, side: Side, photo: Blob, onSent: OnSent) => Promise<Cropped>;
  keptSide: (side: Side) => Promise<Cropped>;
  submitCard: (document: IdType) => Promise<WidgetState>;
  challenge: () => Promise<Challenge>;
  lookAt: (face: Blob, signal: AbortSignal) => Promise<FaceQuality>;
  /** The first frame looks ahead, and the rest follow the challenge. */
  submitSelfie: (nonce: string, frames: Blob[], onSent: OnSent) => Promise<WidgetState>;
  submitProof: (file: Blob, onSent: OnSent) => Promise<WidgetState>;
  confirmAddress: (address: string) => Promise<WidgetState>;
  handOver: (phone?: string) => Promise<HandOver>;
  receipt: () => Promise<Blob>;
}

export function redeemCode(code: string): Promise<WidgetAccess> {
  const path = `otp/verify/time_key/${encodeURIComponent(code)}`;
  return client.get(path, { timeoutMs: TIME_LIMIT_MS });
}

/**
 * The server chose who may frame this page by the report in its address. Every call names that
 * report, so that a token of another one is refused.
 */
export function widgetApi({ report, token }: WidgetAccess): WidgetApi {
  const quick: RequestOptions = {
    params: { report: report || undefined },
    headers: { 'X-Api-Secret': token },
    timeoutMs: TIME_LIMIT_MS,
  };
  const upload = <Answer>(path: string, form: FormData, onSent: OnSent): Promise<Answer> =>
    client.post(path, form, { ...quick, timeoutMs: UPLOAD_LIMIT_MS, onUploadProgress: onSent });

  return {
    company: () => client.get('widget/company', quick),
    state: () => client.get('services/steps', quick),
    consent: () => client.post('services/consent', { accepted: true }, quick),
    setAddress: (channel, address) =>
      client.put(`services/${channel}`, { [channel]: address }, quick),
    sendCode: (channel) => client.get(`services/otp/generate/${channel}`, quick),
    confirmCode: (channel, code) => client.get(`services/otp/validate/${channel}/${code}`, quick),
    crop: (document, side, photo, onSent) =>
      upload('services/crop', toFormData({ document, [side]: photo }), onSent),
    keptSide: (side) => client.get(`services/crop/${side}`, quick),
    submitCard: (document) => client.post('services/id/cropped/experimental', { document }, quick),
    challenge: () => client.post('services/face/challenge', undefined, quick),
    lookAt: (face, signal) =>
      client.post('services/face/quality', toFormData({ face }), { ...quick, signal }),
    submitSelfie: (nonce, [face, turn1, turn2, turn3], onSent) =>
      upload('services/face', toFormData({ nonce, face, turn1, turn2, turn3 }), onSent),
    submitProof: (file, onSent) => upload('services/address', toFormData({ file }), onSent),
    confirmAddress: (address) => client.put('services/address', { address }, quick),
    handOver: (phone) =>
      client.get(`services/mobile/generate${phone ? `/${encodeURIComponent(phone)}` : ''}`, quick),
    receipt: async () => (await client.getFile('services/report/pdf', quick)).blob,
  };
}
