import {
  emailSchema,
  phoneSchema,
  type NewReportInput,
  type Step,
} from '@rubrica/shared/contracts';

export interface Draft {
  steps: Step[];
  email: string;
  phone: string;
  externalId: string;
  sendLink: boolean;
}

export type Problems = Partial<Record<'steps' | 'email' | 'phone', string>>;

/** The request, or what stands in its way. */
export function checkDraft(draft: Draft): { input?: NewReportInput; problems: Problems } {
  const { steps } = draft;
  const email = draft.email.trim() ? emailSchema.safeParse(draft.email) : undefined;
  const phone = draft.phone.trim() ? phoneSchema.safeParse(draft.phone) : undefined;
  const problems = {
    steps: steps.length === 0 ? 'Elige al menos un paso' : undefined,
    email: email?.error?.issues[0]?.message,
    phone: phone?.error?.issues[0]?.message,
  };
  if (Object.values(problems).some(Boolean)) return { problems };

  const input = {
    steps,
    email: email?.data,
    phone: phone?.data,
    externalId: draft.externalId.trim() || undefined,
    sendLink: draft.sendLink && Boolean(email ?? phone),
  };
  return { input, problems };
}
