import { REMINDER_RULES, type DocumentType } from '@rubrica/shared/contracts';

/** The contracts' `rulesShape`, with nothing left to a default. */
export interface Rules {
  type: DocumentType;
  sendEmailToUser: boolean;
  ordered: boolean;
  keepOpen: boolean;
  allowAllPages: boolean;
  /** Counts only where a provider is set. */
  nom151: boolean;
  requireSigningCode: boolean;
  /** 0 sends no reminders. */
  remindEveryDays: number;
  /** 0 is never. */
  expiresInDays: number;
}

/** What the server would do with these rules, such as a template's. */
export function rulesOf(given: Partial<Rules> = {}): Rules {
  const { sendEmailToUser = true } = given;
  return {
    type: given.type ?? 'contrato',
    sendEmailToUser,
    ordered: given.ordered ?? false,
    keepOpen: given.keepOpen ?? false,
    allowAllPages: given.allowAllPages ?? false,
    nom151: given.nom151 ?? true,
    requireSigningCode: given.requireSigningCode ?? false,
    remindEveryDays: given.remindEveryDays ?? (sendEmailToUser ? REMINDER_RULES.defaultDays : 0),
    expiresInDays: given.expiresInDays ?? 0,
  };
}

/** A company that hands out the links itself starts with no reminders from us either. */
export function withInvites(rules: Rules, sendEmailToUser: boolean): Rules {
  const isUsualPace =
    rules.remindEveryDays === rulesOf({ sendEmailToUser: rules.sendEmailToUser }).remindEveryDays;
  const remindEveryDays = isUsualPace ? undefined : rules.remindEveryDays;
  return rulesOf({ ...rules, sendEmailToUser, remindEveryDays });
}

export function rulesToSend(rules: Rules, hasProvider: boolean): Rules {
  return { ...rules, nom151: hasProvider && rules.nom151 };
}

/** For a template, which outlives today's settings: it gets a constancia whenever there is a provider. */
export function rulesToKeep(rules: Rules): Partial<Rules> {
  return { ...rules, nom151: rules.nom151 ? undefined : false };
}
