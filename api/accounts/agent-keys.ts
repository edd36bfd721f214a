import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { agentKeysOf, deleteAgentKey, insertAgentKey, type AgentKeyRow } from '../../db/agent-keys.ts';
import { textField } from '../../shared/fields.ts';
import { agentKeyListSchema, newAgentKeySchema, type AgentKey } from '../../shared/shop/schemas.ts';
import { notFound, Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { AGENT_KEY_PREFIX, requireUser } from './caller.ts';

const MAX_KEYS = 20;

export function keyView({ id, name, hint, createdAt }: AgentKeyRow): AgentKey {
  return { key_id: id, name, hint, created_at: createdAt.toISOString() };
}

export const agentKeyRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/agent-keys',
      summary: 'Your agent keys',
      replies: { 200: agentKeyListSchema },
    },
    async ({ db }, { caller }) => [200, { keys: (await agentKeysOf(db, requireUser(caller))).map(keyView) }],
  ),

  route(
    {
      method: 'post',
      path: '/api/agent-keys',
      summary: 'Make a key that can search, start a negotiation and read it, and never pay',
      body: z.object({ name: textField(60).default('My agent') }),
      replies: { 201: newAgentKeySchema },
    },
    async ({ db }, { caller, body }) => {
      const ownerId = requireUser(caller);
      if ((await agentKeysOf(db, ownerId)).length >= MAX_KEYS)
        throw new Problem(409, `You have ${MAX_KEYS} keys already. Revoke one first.`);
      const key = AGENT_KEY_PREFIX + randomBytes(24).toString('hex');
      return [201, { ...keyView(await insertAgentKey(db, ownerId, body.name, key)), key }];
    },
  ),

  route(
    {
      method: 'delete',
      path: '/api/agent-keys/:id',
      summary: 'Revoke a key',
      allowsSuspended: true,
      replies: { 200: z.object({ key_id: z.string() }) },
    },
    async ({ db }, { id, caller }) => {
      if (!(await deleteAgentKey(db, requireUser(caller), id))) throw notFound('key');
      return [200, { key_id: id }];
    },
  ),
];
