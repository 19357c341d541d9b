import * as z from 'zod/mini';
import { emailSchema, lineSchema } from './primitives';

export const passwordSchema = z
  .string('Escribe una contraseña')
  .check(
    z.minLength(8, 'Usa al menos 8 caracteres'),
    z.maxLength(256, 'Usa 256 caracteres o menos'),
  );

export const registerSchema = z.object({
  email: emailSchema,
  password: passwordSchema,
  name: lineSchema(100, 'Escribe tu nombre'),
  last_name: lineSchema(100, 'Escribe tus apellidos'),
});
export type RegisterInput = z.infer<typeof registerSchema>;

export const loginSchema = z.object({
  email: emailSchema,
  password: z.string().check(z.minLength(1, 'Escribe tu contraseña'), z.maxLength(256)),
});
export type LoginInput = z.infer<typeof loginSchema>;

export const forgotPasswordSchema = z.object({ email: emailSchema });
export const resetPasswordSchema = z.object({ token: z.string(), password: passwordSchema });

export const userSchema = z.object({
  id: z.string(),
  email: z.string(),
  name: z.string(),
  last_name: z.string(),
  /** Spares the browser a request for `company/` that would fail. */
  hasCompany: z.boolean(),
});
export type User = z.infer<typeof userSchema>;
