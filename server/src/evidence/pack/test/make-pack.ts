import { createHash, randomBytes } from 'node:crypto';
import type { AuditEvent, SignatureRecord } from '@rubrica/shared/contracts';
import { unzipSync, zipSync } from 'fflate';
import { chainStart, hashEvent } from '../../audit-chain';
import { anchorsFromPem } from '../../pki/anchors';
import { rootBundleOf } from '../../pki/authority';
import { issueTimestamp } from '../../timestamp/issue-timestamp';
import { toResponse } from '../../timestamp/token-file';
import { checkToken } from '../../timestamp/check-token';
import { Flow, NOW, fielAnchors, layout, testAuthority } from '../../test/flow';
import { HOLDER, makeFiel } from '../../test/make-fiel';
import { makePdf } from '../../test/make-pdf';
import { assembleEvidence, buildEvidence, verifyEvidence } from '../index';
import type { EvidenceInput, EvidenceRecord, EvidenceVerificationInput } from '../index';

export const sha256 = (bytes: Uint8Array | string) =>
  createHash('sha256').update(bytes).digest('hex');

const USER_AGENT =
  'Mozilla/5.0 (Linux; Android 14; SM-A155M) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.0.0 Mobile Safari/537.36';
export const CONSENT =
  'Leí el documento «Contrato de arrendamiento» y acepto firmarlo por medios electrónicos. Reconozco ' +
  'esta firma como mía, y acepto que se registren como evidencia mi correo y mi dirección IP.';

export function signatureOf(index: number, given: Partial<SignatureRecord> = {}): SignatureRecord {
  const email = `firmante${index}@example.com`;
  return {
    id: randomBytes(16).toString('hex'),
    signerId: `signer-${index}`,
    kind: 'graphic',
    method: 'drawn',
    name: 'Oldřich Vaněk Łukasz Muñoz',
    invited: {
      email,
      phone: null,
      name: 'Oldřich Vaněk',
      rfc: null,
      curp: null,
      capacity: 'Arrendatario',
    },
    provenAddress: email,
    fiel: null,
    keyOpenedBy: null,
    wallet: null,
    walletSignature: null,
    invitedAt: '2026-12-01T03:30:00.000Z',
    codeVerifiedAt: '2026-12-01T16:02:11.000Z',
    viewedAt: '2026-12-01T16:02:15.000Z',
    signedAt: '2026-12-01T16:09:42.000Z',
    ip: '203.0.113.7',
    userAgent: USER_AGENT,
    location: { latitude: 19.43261, longitude: -99.13321, accuracy: 12 },
    viewerFailed: false,
    viewerSkipped: false,
    provenBy: 'email',
    wasCodeSent: true,
    isCodeReused: false,
    signingCodeVerifiedAt: null,
    consent: CONSENT,
    servedSha256: sha256(`served ${index}`),
    sha256: sha256(`signed ${index}`),
    ...given,
  };
}

export const WITH_FIEL: Partial<SignatureRecord> = {
  kind: 'fiel',
  method: null,
  name: HOLDER.name,
  invited: {
    phone: null,
    email: 'firmante1@example.com',
    name: 'Gloria Hernández',
    rfc: HOLDER.rfc,
    curp: null,
    capacity: null,
  },
  fiel: {
    ...HOLDER,
    representativeRfc: null,
    serial: '30001000000500003415',
    issuer: 'AC de pruebas',
    notBefore: '2025-05-17T18:00:00.000Z',
    notAfter: '2029-05-17T18:00:00.000Z',
    revocation: 'unchecked',
    issuedBySat: true,
  },
  keyOpenedBy: 'signer',
  location: { withheld: 'refused' },
};

/** Fills in and links events. */
export function chainOf(documentId: string, drafts: Partial<AuditEvent>[]) {
  let head = chainStart(documentId);
  const events = drafts.map((draft, index) => {
    const event: Omit<AuditEvent, 'hash'> = {
      type: 'viewed',
      time: '2026-12-01T16:02:15.000Z',
      ...{ actor: null, signerId: null, ip: null, userAgent: null, location: null, data: {} },
      ...draft,
      sequence: index + 1,
      previousHash: head,
    };
    head = hashEvent(event);
    return { ...event, hash: head };
  });
  return { events, head };
}

function eventsOf(signature: SignatureRecord): Partial<AuditEvent>[] {
  const { signerId, ip, userAgent, location, name, kind, provenAddress: to } = signature;
  const theirs = { signerId, ip, userAgent, actor: to };
  return [
    { type: 'invited', signerId, data: { to } },
    { ...theirs, type: 'code_verified', data: { to } },
    { ...theirs, type: 'signed', location, data: { name, kind, consent: signature.consent } },
  ];
}

/** All that the evidence of a completed flow is made from. The record's signers are made up. */
export function inputOf(flow: Flow, original: Buffer): EvidenceInput {
  const { documentId: id, authority, pdf } = flow;
  const signatures = [signatureOf(0), signatureOf(1, WITH_FIEL)];
  const record: EvidenceRecord = {
    company: { name: 'Inmobiliaria Peña & Asociados, S.A. de C.V.', primaryColor: '#6847a2' },
    document: {
      id,
      name: 'Contrato de arrendamiento',
      type: 'contrato',
      externalId: 'CRM-20931',
      numeroSolicitud: 'SOL-0042',
      pageCount: 2,
      createdAt: '2026-12-01T03:29:58.000Z',
      completedAt: '2026-12-01T16:09:43.000Z',
      originalSha256: sha256(original),
      finalSha256: sha256(pdf),
    },
    signatures,
    audit: chainOf(id, [
      { type: 'created', actor: 'admin@example.com', data: { sha256: sha256(original) } },
      ...signatures.flatMap(eventsOf),
      { type: 'completed', data: { sha256: sha256(pdf) } },
    ]),
    constancia: null,
    verifyUrl: `https://firmas.example.com/advanced-signature/verify?hash=${sha256(pdf)}`,
  };
  const extras = { constanciaToken: null, letterhead: null, logo: null };
  return {
    record,
    original,
    pdf,
    ...extras,
    rootPem: rootBundleOf(authority),
    authority,
    now: NOW,
  };
}

/** The same, for a document with a drawn signature and a FIEL's. */
export async function makeInput() {
  const original = makePdf({ pages: 2 });
  const flow = await Flow.prepare(original, { signers: [layout(0), layout(1)] });
  await flow.sign(0);
  await flow.signWithFiel(1, await makeFiel());
  await flow.complete();
  return inputOf(flow, original);
}

export function withRecord(input: EvidenceInput, changes: Partial<EvidenceRecord>): EvidenceInput {
  return { ...input, record: { ...input.record, ...changes } };
}

export const PROVIDER = 'PSC de pruebas';

/** Adds a token by another authority, which the record takes for a constancia or not. */
export async function withToken(input: EvidenceInput, nom151: boolean, hash = sha256(input.pdf)) {
  const { timestamp: identity } = await testAuthority(PROVIDER);
  const token = toResponse(
    issueTimestamp({ sha256: Buffer.from(hash, 'hex'), policy: 'general', identity, now: NOW }),
  );
  const checked = checkToken({ token, original: { hash }, anchors: [] });
  const constancia = { ...checked, nom151, source: 'provider' as const };
  return { ...withRecord(input, { constancia }), constanciaToken: token };
}

export async function makePack(input: EvidenceInput) {
  const built = await buildEvidence(input);
  const zip = assembleEvidence({ annex: built.annex, original: input.original, pdf: input.pdf });
  return { ...built, zip, files: unzipSync(zip) };
}

/** A member set to undefined is left out. */
export function repack(files: Record<string, Uint8Array | undefined>) {
  const kept = Object.entries(files).filter(([, data]) => data !== undefined);
  return zipSync(Object.fromEntries(kept) as Record<string, Uint8Array>, { level: 1 });
}

/** Verifies, trusting the test authority and that of the test FIELs. */
export async function check(zip: Uint8Array, given: Partial<EvidenceVerificationInput> = {}) {
  const { root } = await testAuthority();
  const anchors = [...anchorsFromPem(root.certificate), ...(await fielAnchors())];
  return verifyEvidence({ zip, anchors, now: NOW, ...given });
}
