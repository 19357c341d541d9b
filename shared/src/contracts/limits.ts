const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  pdfBytes: 50 * MEGABYTE,
  pdfPages: 2000,
  /** A finished file is its upload plus every signature, so the verifier takes more. */
  verifyBytes: 100 * MEGABYTE,
  /** An evidence ZIP holds the upload and the finished file. */
  evidenceBytes: 200 * MEGABYTE,
  letterheadBytes: 5 * MEGABYTE,
  /** A certificate, a key or a timestamp token. */
  credentialBytes: MEGABYTE / 4,
  signers: 50,
  photoBytes: 15 * MEGABYTE,
  photoPixels: 50_000_000,
  markPixels: 4_000_000,
  jsonBytes: MEGABYTE,
  pageSize: 100,
  sheetBytes: 10 * MEGABYTE,
  sheetRows: 5000,
  sheetColumns: 300,
  proceedingDocuments: 200,
} as const;

export const CODE_RULES = {
  digits: 6,
  lifeMinutes: 20,
  tries: 5,
  cooldownSeconds: 30,
  perDay: 10,
} as const;

/** A token with less life left than this counts as expired in the browser. */
export const TOKEN_MARGIN_SECONDS = 120;

export const REMINDER_RULES = { defaultDays: 3, maxDays: 30, count: 5 } as const;

/** How long after a code it still opens the person's other documents. */
export const SITTING_HOURS = 4;
