import * as z from 'zod/mini';

export const KYC_RULES = {
  tokenHours: 24,
  /** Submissions of one step, good or refused, that a widget token allows. */
  triesPerStep: 5,
  /** Selfies that are judged before the verdict stands. */
  captures: 3,
  /** A widget token's calls for feedback, which are no submissions. */
  cardChecks: 40,
  faceChecks: 600,
  challengePoses: 3,
  challengeSeconds: 180,
  handOverMinutes: 10,
  handOverTexts: 3,
  retentionYears: 10,
  /** A report carries its newest events. The rest are read by pages. */
  eventsInReport: 200,
  /** Face distances: under `match` is the same person, and up to `review` a person decides. */
  match: 0.5,
  review: 0.6,
} as const;

/** `Identification` is an INE card. A passport has one side, its data page, sent as `front`. */
export const idTypeSchema = z.enum(['Identification', 'Passport']);
export type IdType = z.infer<typeof idTypeSchema>;

export const sideSchema = z.enum(['front', 'back']);
export type Side = z.infer<typeof sideSchema>;

/** Where the person looks: to their own left or right, in a picture that is not mirrored. */
export const poseSchema = z.enum(['front', 'left', 'right']);
export type Pose = z.infer<typeof poseSchema>;

/** Why a photo had better be taken again. It is advice: the photo is still accepted. */
export const PHOTO_ADVICE = {
  blurry: 'La foto salió borrosa. Sostén firme la cámara y espera a que enfoque',
  glare: 'Un reflejo tapa parte de la foto. Inclínala un poco o aléjate de la luz directa',
  dark: 'La foto salió muy oscura. Busca un lugar con más luz',
  small: 'Se ve muy pequeño. Acerca la cámara',
  mrz_unread: 'No pudimos leer las líneas con signos «<». Deben verse completas y enfocadas',
  front_unread: 'No pudimos leer los datos impresos. Deben verse completos y enfocados',
} as const;
export type PhotoAdvice = keyof typeof PHOTO_ADVICE;
export const photoAdviceSchema = z.enum([
  'blurry',
  'glare',
  'dark',
  'small',
  'mrz_unread',
  'front_unread',
] satisfies PhotoAdvice[]);

const read = z.optional(z.string());

/** What was read from a card or a passport. Whatever could not be read is absent. */
export const idFieldsSchema = z.object({
  name: read,
  curp: read,
  elector_key: read,
  /** An INE's CIC, or a passport's number. */
  document_number: read,
  address: read,
  /** Not printed on a card: it is the address that the person proved with a code. */
  email: read,
  birth_date: read,
  expiry_date: read,
  /** As printed: H, M or X on an INE, and M, F or X in a passport. */
  sex: read,
  nationality: read,
});
export type IdFields = z.infer<typeof idFieldsSchema>;

export const validitySchema = z.enum(['SUCCESS', 'DANGER', 'REJECTED']);
export type Validity = z.infer<typeof validitySchema>;

export const decisionSchema = z.enum(['approved', 'rejected']);
export type Decision = z.infer<typeof decisionSchema>;

/** Where a signer stands. `needed` has no report yet, or one that no longer counts. */
export const kycStateSchema = z.enum([
  'needed',
  'in_progress',
  'in_review',
  'rejected',
  'wrong_person',
  'verified',
]);
export type KycState = z.infer<typeof kycStateSchema>;

/** What a signature's evidence says of the report that stood behind it. */
export const provenIdentitySchema = z.object({
  reportId: z.string(),
  validity: validitySchema,
  decision: z.nullable(decisionSchema),
  documentType: z.nullable(idTypeSchema),
  name: z.nullable(z.string()),
  curp: z.nullable(z.string()),
  /** The report carries the signer's proven address, or the company said that it is theirs. */
  linkedBy: z.enum(['address', 'company']),
  images: z.array(z.object({ name: z.string(), sha256: z.string() })),
});
export type ProvenIdentity = z.infer<typeof provenIdentitySchema>;
