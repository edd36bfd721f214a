import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { AgentKey, AgentKeyList, NewAgentKey } from '../../shared/shop/schemas.ts';
import { get, post, remove } from '../lib/api.ts';
import { formatDateTime } from '../lib/format.ts';
import { refresh } from '../lib/query-client.ts';
import { ensureSession, getSession } from '../lib/session.ts';
import { useSite } from '../lib/site.ts';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { checkFilled, TextField } from '../ui/fields.tsx';
import { LoadedPart } from '../ui/loaded.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { OneFieldForm } from '../ui/one-field-form.tsx';
import { Panel } from '../ui/panel.tsx';

const KEYS_PATH = '/api/agent-keys';

async function listKeys(): Promise<AgentKeyList> {
  return (await getSession()) ? get(KEYS_PATH) : { keys: [] };
}

export function AgentKeys(): ReactNode {
  const list = useQuery({ queryKey: [KEYS_PATH], queryFn: listKeys });
  const [made, setMade] = useState<NewAgentKey | null>(null);

  async function makeKey(name: string): Promise<void> {
    await ensureSession();
    setMade(await post<NewAgentKey>(KEYS_PATH, { name }));
    await refresh(KEYS_PATH);
  }

  return (
    <Panel name="Agent keys" headline="Let an AI agent shop for you">
      <p className="muted small">
        With a key, an assistant that speaks MCP can search, make shops bid, haggle for a listing, and list or
        decline your purchases. It cannot pay: it gives you a link, and you authorize there.
      </p>
      <OneFieldForm name="name" check={checkFilled} send={makeKey} submitLabel={() => 'Make a key'}>
        {(field) => <TextField label="Name of the agent" {...field} />}
      </OneFieldForm>
      {made && <ClientSettings agentKey={made.key} />}
      <LoadedPart query={list}>
        {({ keys }) =>
          keys.length > 0 && (
            <ul className="ruled" aria-label="Your keys">
              {keys.map((key) => (
                <KeyRow
                  key={key.key_id}
                  agentKey={key}
                  onRevoked={() => setMade((shown) => (shown?.key_id === key.key_id ? null : shown))}
                />
              ))}
            </ul>
          )
        }
      </LoadedPart>
    </Panel>
  );
}

function ClientSettings({ agentKey }: { agentKey: string }): ReactNode {
  const { data: site } = useSite();
  const url = site?.public_url ?? location.origin;
  const env = { UNDERBID_URL: url, UNDERBID_AGENT_KEY: agentKey };
  const settings = JSON.stringify(
    { mcpServers: { underbid: { command: 'underbid', args: ['mcp'], env } } },
    null,
    2,
  );
  return (
    <div className="stack tight">
      <Notice tone="good" title="This key is shown only now.">
        Add this to your MCP client’s settings.
      </Notice>
      <pre className="snippet">{settings}</pre>
      <div className="actions">
        <CopyButton text={settings} label="Copy the settings" />
        <CopyButton text={agentKey} label="Copy the key alone" />
      </div>
      <p className="hint">
        From a checkout, the command is <code>npm --prefix FOLDER run -s underbid -- mcp</code>. A client that
        speaks HTTP needs no command: give it <code>{url}/mcp</code>, with the key as its bearer token.
      </p>
    </div>
  );
}

function KeyRow({ agentKey, onRevoked }: { agentKey: AgentKey; onRevoked: () => void }): ReactNode {
  const revoke = useMutation({
    mutationFn: () => remove(`${KEYS_PATH}/${agentKey.key_id}`),
    onSuccess: onRevoked,
    onSettled: () => refresh(KEYS_PATH),
  });
  return (
    <li className="row apart">
      <div>
        <strong>{agentKey.name}</strong>
        <p className="hint">
          Ends in <code>{agentKey.hint}</code> · made {formatDateTime(agentKey.created_at)}
        </p>
      </div>
      <ConfirmButton label="Revoke" variant="quiet" isBusy={revoke.isPending} onConfirm={revoke.mutate}>
        The agent is shut out at once. What it started stays under Orders.
      </ConfirmButton>
      <ErrorNotice error={revoke.error} />
    </li>
  );
}
