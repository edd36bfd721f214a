import { ApiError, FinishReason, GoogleGenAI } from '@google/genai';
import { ApplicationFailure } from '@temporalio/common';
import { jsonSchemaOf, modelFailure, parseAnswer, type Model } from './model.ts';

export interface GeminiAccount {
  apiKey: string;
  baseUrl: string | undefined;
  model: string;
}

export function geminiModel({ apiKey, baseUrl, model }: GeminiAccount): Model {
  // It retries only when given retryOptions, so Temporal is the only retry layer.
  const gemini = new GoogleGenAI({ apiKey, vertexai: false, httpOptions: { baseUrl } });

  return async ({ instructions, facts, jpegs = [], answer, timeoutMs }) => {
    const images = jpegs.map((jpeg) => ({
      inlineData: { mimeType: 'image/jpeg', data: jpeg.toString('base64') },
    }));
    const response = await gemini.models
      .generateContent({
        model,
        contents: [{ role: 'user', parts: [...images, { text: JSON.stringify(facts) }] }],
        config: {
          systemInstruction: instructions,
          responseMimeType: 'application/json',
          responseJsonSchema: jsonSchemaOf(answer),
          abortSignal: AbortSignal.timeout(timeoutMs),
        },
      })
      .catch((error: unknown) =>
        Promise.reject(modelFailure('Gemini', error instanceof ApiError ? error.status : undefined)),
      );

    // A blocked prompt comes as a 200 with no candidates.
    const ending = response.candidates?.[0]?.finishReason ?? response.promptFeedback?.blockReason;
    if (ending !== FinishReason.STOP)
      throw ApplicationFailure.nonRetryable(`Gemini stopped with ${ending}`, 'InvalidReply');
    return parseAnswer(response.text, answer);
  };
}
