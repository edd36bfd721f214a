import { STATUS_CODES } from 'node:http';
import type { ErrorRequestHandler, Response } from 'express';
import type { Logger } from 'pino';
import { z } from 'zod';
import { isDatabaseOutage, isDiskFull, withoutQueryValues } from '../../db/errors.ts';
import {
  asSentence,
  describeFaults,
  parseOrRefuse,
  WHOLE_INPUT,
  type Fault,
  type Predicate,
} from '../../shared/faults.ts';
import { SECOND_MS } from '../../shared/time.ts';

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string(),
    errors: z.array(z.object({ field: z.string(), detail: z.string() })).optional(),
    retry_after: z
      .int()
      .optional()
      .describe('With a 429, the seconds until the limit lifts, as in Retry-After'),
  })
  .meta({ id: 'Problem' });

export type ProblemDocument = z.infer<typeof problemSchema>;

/** An error that the caller is meant to read. It is sent as an RFC 9457 problem document. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    detail: string,
    readonly errors?: Fault[],
    /** RFC 9457's extension members. */
    readonly more?: Pick<ProblemDocument, 'retry_after'> & Record<string, unknown>,
  ) {
    super(detail);
  }

  toJSON(): ProblemDocument {
    const { status, message: detail, errors, more } = this;
    return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, detail, errors, ...more };
  }
}

export function faulty(faults: Fault[]): Problem {
  return new Problem(422, describeFaults(faults), faults);
}

export function invalid(field: string, detail: Predicate): Problem {
  return faulty([{ field, detail }]);
}

/** `cause` has a subject of its own, as a UserError's message has: "line 3: the title is missing". */
export function unreadable(field: string, cause: string, more?: Problem['more']): Problem {
  return new Problem(422, asSentence(cause), [{ field, detail: `was not read: ${cause}` }], more);
}

/** Only for a limit that time lifts. One that is reached for good is a 409. */
export function overLimit(detail: string, waitMs: number): Problem {
  return new Problem(429, detail, undefined, { retry_after: Math.max(1, Math.ceil(waitMs / SECOND_MS)) });
}

/** The same for what is absent and for what is someone else's. */
export function notFound(what: string): Problem {
  return new Problem(404, `There is no such ${what}.`);
}

export function unavailable(what: string): Problem {
  return new Problem(503, `${what} is not answering just now. Try again in a moment.`);
}

export function parseInput<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  return parseOrRefuse(schema, input, faulty);
}

/** What Express and its body parser throw for a request that they cannot read. */
const unreadableSchema = z.object({
  status: z.int().min(400).max(499),
  message: z.string(),
  type: z.string().optional(),
  limit: z.number().optional(),
});

export function asProblem(error: unknown, log: Logger): Problem {
  if (error instanceof Problem) return error;
  if (isDiskFull(error)) {
    log.error('a request failed: the disk is full');
    return new Problem(503, "The server's disk is full. Try again once its operator has made room.");
  }
  if (isDatabaseOutage(error)) return unavailable('The database');
  const { data: unread } = unreadableSchema.safeParse(error);
  if (unread?.type === 'entity.parse.failed') return invalid(WHOLE_INPUT, 'must be a JSON object');
  if (unread?.limit) return new Problem(413, `The request is over the limit of ${unread.limit} bytes.`);
  if (unread)
    return new Problem(
      unread.status,
      unread.status === 404 ? 'There is no such file.' : `The request cannot be read (${unread.message}).`,
    );
  const cause = withoutQueryValues(error);
  log.error({ stack: cause instanceof Error ? cause.stack : String(cause) }, 'a request failed');
  return new Problem(500, 'Something went wrong on our side.');
}

export function headersOf({ status, retry_after }: ProblemDocument): Record<string, string> {
  const waitSeconds = status === 503 ? 2 : retry_after;
  return {
    'Content-Type': 'application/problem+json',
    ...(waitSeconds !== undefined && { 'Retry-After': String(waitSeconds) }),
    ...(status === 401 && { 'WWW-Authenticate': 'Bearer' }),
  };
}

export function sendProblem(response: Response, problem: ProblemDocument): void {
  response.status(problem.status).set(headersOf(problem)).json(problem);
}

export function sendProblems(log: Logger): ErrorRequestHandler {
  return (error: unknown, _request, response, next) => {
    if (response.headersSent) return next(error);
    sendProblem(response, asProblem(error, log).toJSON());
  };
}
