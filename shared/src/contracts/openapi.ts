/** The parts of OpenAPI 3.1 that `/api/openapi.json` uses, for the server and for the reference. */
export interface JsonSchema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  description?: string;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  /** On a failure's `code`: each one, with its HTTP status and its usual message. */
  'x-codes'?: Record<string, readonly [status: number, message: string]>;
}

export interface OpenApiParameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required?: boolean;
  description?: string;
  schema: JsonSchema;
}

export interface OpenApiMedia {
  schema: JsonSchema;
  example?: object;
  /** Names the parts of a form that hold JSON. */
  encoding?: Record<string, { contentType: string }>;
}

export interface OpenApiBody {
  required: boolean;
  content: Record<string, OpenApiMedia>;
}

export interface OpenApiResponse {
  $ref?: string;
  description?: string;
  content?: Record<string, OpenApiMedia>;
}

export interface OpenApiOperation {
  operationId: string;
  summary: string;
  description?: string;
  tags: string[];
  /** Any one entry is enough, and each needs all of its schemes. */
  security?: Record<string, string[]>[];
  parameters?: OpenApiParameter[];
  requestBody?: OpenApiBody;
  responses: Record<string, OpenApiResponse>;
  'x-destructive'?: boolean;
}

export interface OpenApiScheme {
  type: 'http' | 'apiKey';
  /** The header of an `apiKey`. */
  name?: string;
  description?: string;
}

export interface OpenApiDocument {
  servers: { url: string }[];
  tags: { name: string; description: string; externalDocs?: { url: string } }[];
  paths: Record<string, Record<string, OpenApiOperation>>;
  components: {
    schemas: Record<string, JsonSchema>;
    responses: Record<string, OpenApiResponse>;
    securitySchemes: Record<string, OpenApiScheme>;
  };
}
