import { z } from 'zod';
import { origin, parseEnvironment, type Environment } from '../settings.ts';

const agentSettingsSchema = z.object({
  UNDERBID_URL: origin.default('http://127.0.0.1:3000'),
  // A sign-in token would work as a bearer too, and that one could authorize payments.
  UNDERBID_AGENT_KEY: z
    .string('is missing: make a key on the Account page')
    .regex(/^ubk_[0-9a-f]{48}$/, 'must be a whole key from the Account page, which starts with ubk_'),
});

export type AgentSettings = z.infer<typeof agentSettingsSchema>;

export function parseAgentSettings(environment: Environment): AgentSettings {
  return parseEnvironment(agentSettingsSchema, environment);
}
