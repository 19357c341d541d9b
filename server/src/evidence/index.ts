// Arguments and results are plain data, so every function here can run in a worker thread.

export { chainStart, hashEvent, isChainIntact } from './audit-chain';
export { checkText } from './draw/check-text';
export { normalizeMark } from './draw/normalize-mark';
export { EvidenceError } from './evidence-error';
export type { SignerLayout } from './layout';
export { anchorsFromPem, type Anchor } from './pki/anchors';
export { checkAuthority, createAuthority, type Authority } from './pki/authority';
export { fingerprintOf } from './pki/certificate';
export type { Identity } from './pki/identity';
export { inspectUpload, type UploadFacts } from './prepare/inspect-upload';
export { prepareDocument } from './prepare/prepare-document';
export type { PreparationInput, PreparedDocument } from './prepare/prepare-document';
export { addGraphicSignature, type GraphicSignatureInput } from './sign/add-graphic-signature';
export { completeDocument, type CompletionInput } from './sign/complete-document';
export { verifyPdf, type VerificationInput } from './verify/verify-pdf';
