import { STATUS_CODES } from 'node:http';
import { Router } from 'express';
import swaggerUi from 'swagger-ui-express';
import { z } from 'zod';
import type { OtherRoute } from './other-routes.ts';
import { problemSchema } from './problem.ts';
import type { Route, RouteSpec } from './route.ts';

type Schema = z.core.JSONSchema.BaseSchema;
type Described = OtherRoute & Pick<RouteSpec, 'upload'>;

const JSON_TYPE = 'application/json';

const OVERVIEW = `Money is rupees: a number or a string coming in, and a string with two decimals going out.

Errors are RFC 9457 problem documents: 401 with no sign-in, 403 for the other person's step, 404 for what is absent or someone
else's, 409 for a step out of order, 422 for bad input, 429 over a limit, and 503 in an outage. 202 means kept, and not done yet.`;

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description:
    'A random UUID. For a day, a repeat by the same caller gets the first answer and does nothing more',
  schema: { type: 'string', maxLength: 255 },
};

function describeApi(routes: Route[], others: OtherRoute[]): object {
  const schemas: Record<string, unknown> = {};

  /** Named schemas come out as local definitions; OpenAPI keeps them in one place. */
  function toSchema(type: z.ZodType, io: 'input' | 'output'): Schema {
    const text = JSON.stringify(z.toJSONSchema(type, { io })).replaceAll('#/$defs/', '#/components/schemas/');
    const { $defs, $schema: _dialect, ...schema } = JSON.parse(text) as Schema;
    Object.assign(schemas, $defs);
    return schema;
  }

  function requestBody({ body, upload, reads = JSON_TYPE }: Described): object | undefined {
    if (body) return { required: true, content: { [reads]: { schema: toSchema(body, 'input') } } };
    if (!upload) return undefined;
    const schema = {
      type: 'object',
      required: [upload],
      properties: { [upload]: { type: 'string', format: 'binary' } },
    };
    return { required: true, content: { 'multipart/form-data': { schema } } };
  }

  function operation(spec: Described): object {
    const inPath = [...spec.path.matchAll(/:(\w+)/g)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: 'string' },
    }));
    const query = spec.query && toSchema(spec.query, 'input');
    const inQuery = Object.entries(query?.properties ?? {}).map(([name, schema]) => ({
      name,
      in: 'query',
      schema,
    }));
    const replies = Object.entries(spec.replies).map(([status, reply]): [string, object] => [
      status,
      {
        description: STATUS_CODES[status],
        content: reply ? { [spec.gives ?? JSON_TYPE]: { schema: toSchema(reply, 'output') } } : undefined,
      },
    ]);
    const problem = {
      description: 'A problem',
      content: { 'application/problem+json': { schema: toSchema(problemSchema, 'output') } },
    };
    const [, root, group] = spec.path.split('/');
    const takesKey = spec.method === 'post' && root === 'api';
    return {
      summary: spec.summary,
      tags: [root === 'api' ? group : group ? root : 'site'],
      parameters: [...inPath, ...inQuery, ...(takesKey ? [IDEMPOTENCY_KEY] : [])],
      requestBody: requestBody(spec),
      responses: { ...Object.fromEntries(replies), default: problem },
    };
  }

  const paths: Record<string, Record<string, object>> = {};
  for (const spec of [...routes.map(({ spec }) => ({ ...spec, gives: spec.download?.type })), ...others])
    (paths[spec.path.replace(/:(\w+)/g, '{$1}')] ??= {})[spec.method] = operation(spec);
  return {
    openapi: '3.1.0',
    info: {
      title: 'Underbid',
      version: '1',
      description: OVERVIEW,
    },
    paths,
    security: [{ bearer: [] }, {}],
    components: { schemas, securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
  };
}

export function apiDocs(routes: Route[], others: OtherRoute[]): Router {
  let description: object | undefined;
  const swaggerOptions = { url: '/openapi.json', validatorUrl: null };
  return Router()
    .get('/openapi.json', (_request, response) =>
      response.json((description ??= describeApi(routes, others))),
    )
    .use(
      '/docs',
      swaggerUi.serve,
      swaggerUi.setup(null, { customSiteTitle: 'Underbid API', swaggerOptions }),
    );
}
