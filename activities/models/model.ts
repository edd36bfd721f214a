import { ApplicationFailure } from '@temporalio/common';
import { z } from 'zod';
import { oncePer } from '../../shared/once.ts';

export interface Question<Answer> {
  name: string;
  instructions: string;
  /** Sent as JSON in a message of its own, so that users' text in it is never part of the instructions. */
  facts: object;
  jpegs?: Buffer[];
  answer: z.ZodType<Answer>;
  timeoutMs: number;
}

/** Answers in the shape asked for, or throws a failure that says whether asking again could help. */
export type Model = <Answer>(question: Question<Answer>) => Promise<Answer>;

export const jsonSchemaOf = oncePer((answer: z.ZodType): Record<string, unknown> => {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(answer, {
    // A default forgives a model that leaves a field out. Providers' strict modes refuse the keyword.
    override: ({ jsonSchema }) => {
      delete jsonSchema.default;
    },
  });
  return schema;
});

export function invalidReply(why: string): ApplicationFailure {
  return ApplicationFailure.retryable(`The model's reply ${why}`, 'InvalidReply');
}

/** The reply itself stays out of the failure, which goes into workflow history. */
export function parseAnswer<Answer>(text: string | null | undefined, answer: z.ZodType<Answer>): Answer {
  try {
    return answer.parse(JSON.parse(text ?? ''));
  } catch {
    throw invalidReply('is not in the shape asked for');
  }
}

/** `status` is undefined when no reply came. A rate limit or a retired model will not pass within our wait. */
export function modelFailure(provider: string, status: number | undefined): ApplicationFailure {
  return ApplicationFailure.create({
    message: status === undefined ? `${provider} did not answer` : `${provider} answered ${status}`,
    type: 'ModelUnavailable',
    nonRetryable: status !== undefined && status < 498,
  });
}

/** The API plans for a model by its own settings, and this worker's may differ. */
export function requireModel(model: Model | null): Model {
  if (model) return model;
  throw ApplicationFailure.nonRetryable('This worker has no key for a model', 'ModelUnavailable');
}
