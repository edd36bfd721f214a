import type { ErrorRequestHandler } from 'express';
import { ZodError } from 'zod';

/** A stand-in's "no". Each provider's router sends it in that provider's shape. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status = 400,
  ) {
    super(message);
  }
}

/** Razorpay answers an unknown id with 400, not 404. */
export function existing<Entry>(entry: Entry | undefined): Entry {
  if (entry === undefined) throw new Refusal('The id provided does not exist');
  return entry;
}

export function sendRefusals(
  badInputStatus: number,
  shape: (refusal: Refusal) => object,
): ErrorRequestHandler {
  return (error: unknown, _request, response, next) => {
    const [issue] = error instanceof ZodError ? error.issues : [];
    const refusal = issue
      ? new Refusal(`${issue.path.join('.')} ${issue.message}`.trim(), badInputStatus)
      : error;
    if (refusal instanceof Refusal) response.status(refusal.status).json(shape(refusal));
    else next(error);
  };
}
