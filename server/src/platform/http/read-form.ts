import { ERRORS, LIMITS } from '@rubrica/shared/contracts';
import type { FastifyRequest } from 'fastify';
import type * as z from 'zod/mini';
import { decodeText } from '../decode-text';
import { AppError, hasCode } from '../errors';

export interface FormRule {
  /** The name of the one file part. */
  file: string;
  maxBytes: number;
  /** The text parts, with the schemas that OpenAPI shows for them. Other parts are ignored. */
  fields?: Record<string, z.ZodMiniType>;
}

export interface Form {
  file: { name: string; bytes: Buffer };
  fields: Record<string, string | undefined>;
}

function fileTooLarge(maxBytes: number): AppError {
  const megabytes = maxBytes / (1024 * 1024);
  return new AppError(
    'file_too_large',
    `${ERRORS.file_too_large[1]}: el límite es ${megabytes} MB`,
  );
}

async function readParts(request: FastifyRequest, rule: FormRule): Promise<Partial<Form>> {
  const limits = { fileSize: rule.maxBytes, fieldSize: LIMITS.jsonBytes, files: 2, fields: 20 };
  const fields: Form['fields'] = {};
  let file: Form['file'] | undefined;

  for await (const part of request.parts({ limits })) {
    const isField = Object.hasOwn(rule.fields ?? {}, part.fieldname);
    if (part.type === 'field') {
      if (part.valueTruncated) throw new AppError('body_too_large');
      // A part labelled application/json arrives already parsed.
      const text = typeof part.value === 'string' ? part.value : JSON.stringify(part.value);
      if (isField) fields[part.fieldname] = text.replace(/^\ufeff/, '');
      continue;
    }

    const bytes = await part.toBuffer();
    if (part.file.truncated) throw fileTooLarge(rule.maxBytes);
    if (part.fieldname === rule.file) file = { name: part.filename ?? '', bytes };
    // Clients also send JSON as a file: `-F document=@document.json`, or a Blob.
    if (isField && bytes.length > LIMITS.jsonBytes) throw new AppError('body_too_large');
    if (isField) fields[part.fieldname] = decodeText(bytes);
  }
  return { file, fields };
}

/** Reads a multipart body into memory. Nothing touches the disk. */
export async function readForm(request: FastifyRequest, rule: FormRule): Promise<Form> {
  if (!request.isMultipart()) {
    throw new AppError('unsupported_media_type', `Envía «${rule.file}» como multipart/form-data`);
  }
  if (Number(request.headers['content-length']) > rule.maxBytes + 2 * LIMITS.jsonBytes) {
    throw fileTooLarge(rule.maxBytes);
  }

  const { file, fields = {} } = await readParts(request, rule).catch((cause: unknown) => {
    if (cause instanceof AppError) throw cause;
    if (hasCode(cause, 'FST_REQ_FILE_TOO_LARGE')) throw fileTooLarge(rule.maxBytes);
    throw new AppError('invalid_input', 'El formulario llegó incompleto o mal formado', { cause });
  });
  if (!file) throw new AppError('file_missing', `Falta el archivo «${rule.file}»`);
  if (file.bytes.length === 0) throw new AppError('file_empty');
  return { file, fields };
}
