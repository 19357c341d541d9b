import * as z from 'zod/mini';

export const SIGN_IN_RULES = { nonceMinutes: 10, lifeHours: 24 } as const;

export const signInNonceSchema = z.object({ nonce: z.string(), expiresAt: z.string() });
export type SignInNonce = z.infer<typeof signInNonceSchema>;

/** An EIP-4361 message, and the wallet's `personal_sign` of it. */
export const signInSchema = z.object({
  message: z.string().check(z.maxLength(4000)),
  signature: z.string().check(z.maxLength(4000)),
});
export type SignInInput = z.infer<typeof signInSchema>;

export const signedInSchema = z.object({
  address: z.string(),
  chainId: z.number(),
  expiresAt: z.string(),
});
export type SignedIn = z.infer<typeof signedInSchema>;
