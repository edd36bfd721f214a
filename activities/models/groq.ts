import Groq, { APIError } from 'groq-sdk';
import type {
  ChatCompletionContentPart,
  ChatCompletionCreateParamsNonStreaming,
} from 'groq-sdk/resources/chat/completions';
import { z } from 'zod';
import { invalidReply, jsonSchemaOf, modelFailure, parseAnswer, type Model } from './model.ts';

export interface GroqAccount {
  apiKey: string;
  baseUrl: string | undefined;
}

const MAX_IMAGES = 3;
/** The free tier refuses a request for more. Reasoning counts too, and a reply that runs out is refused as invalid JSON. */
const MAX_COMPLETION_TOKENS = 1_000;

const invalidJsonSchema = z.object({ error: z.object({ code: z.literal('json_validate_failed') }) });

/** Each family has its own flag for hiding its reasoning, and refuses the other's. */
function reasoningOptions(model: string): Partial<ChatCompletionCreateParamsNonStreaming> {
  if (model.includes('gpt-oss')) return { reasoning_effort: 'low', include_reasoning: false };
  if (model.includes('qwen')) return { reasoning_effort: 'none', reasoning_format: 'hidden' };
  return {};
}

export function groqModel({ apiKey, baseUrl }: GroqAccount, model: string): Model {
  // Temporal is the only retry layer.
  const groq = new Groq({ apiKey, baseURL: baseUrl, maxRetries: 0 });

  return async ({ name, instructions, facts, jpegs, answer, timeoutMs }) => {
    const text = JSON.stringify(facts);
    const images = jpegs?.slice(0, MAX_IMAGES).map((jpeg): ChatCompletionContentPart => ({
      type: 'image_url',
      image_url: { url: `data:image/jpeg;base64,${jpeg.toString('base64')}` },
    }));
    const completion = await groq.chat.completions
      .create(
        {
          model,
          messages: [
            { role: 'system', content: instructions },
            { role: 'user', content: images ? [{ type: 'text', text }, ...images] : text },
          ],
          response_format: {
            type: 'json_schema',
            json_schema: { name, strict: true, schema: jsonSchemaOf(answer) },
          },
          max_completion_tokens: MAX_COMPLETION_TOKENS,
          ...reasoningOptions(model),
        },
        // The SDK's own time-out covers the headers only.
        { signal: AbortSignal.timeout(timeoutMs) },
      )
      .catch((error: unknown) => {
        if (!(error instanceof APIError)) throw modelFailure('Groq', undefined);
        if (invalidJsonSchema.safeParse(error.error).success) throw invalidReply('is not valid JSON');
        throw modelFailure('Groq', typeof error.status === 'number' ? error.status : undefined);
      });
    return parseAnswer(completion.choices?.[0]?.message?.content, answer);
  };
}
