import { SIGN_IN_FIRST } from '../../shared/account/sign-in.ts';
import { withIdempotencyKey } from './idempotency.ts';

interface Problem {
  title?: string;
  detail?: string;
  errors?: { field: string; detail: string }[];
}

const UNREACHABLE = 0;
const AS_JSON = { 'content-type': 'application/json' };

export class ApiError extends Error {
  readonly status: number;
  readonly problem: Problem;
  /** By field name. Each completes a sentence that starts with the field: "must not be empty". */
  readonly fieldErrors: Record<string, string>;

  constructor(status: number, problem: Problem) {
    const { title, detail, errors = [] } = problem;
    super(detail ?? title ?? `The server answered with status ${status}. Please try again.`);
    this.status = status;
    this.problem = problem;
    this.fieldErrors = Object.fromEntries(errors.map((error) => [error.field, error.detail]));
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof ApiError && statuses.includes(error.status);
}

export function isTemporary(error: unknown): boolean {
  return hasStatus(error, UNREACHABLE, 429, 502, 503, 504);
}

function unreachable(): never {
  throw new ApiError(UNREACHABLE, {
    detail: 'Underbid cannot be reached. Check your connection and try again.',
  });
}

/** Fires `refused` at each 401 or 403, since the account may have been signed out or suspended from elsewhere. */
export const access = new EventTarget();

function refusal(status: number, problem: Problem): ApiError {
  if (status === 401 || status === 403) access.dispatchEvent(new Event('refused'));
  const detail = 'You are signed out. Sign in to go on.';
  return new ApiError(status, problem.detail === SIGN_IN_FIRST ? { detail } : problem);
}

async function request<Reply>(path: string, init?: RequestInit): Promise<Reply> {
  const response = await fetch(path, init).catch(unreachable);
  // A proxy's error page and an empty 202 carry no JSON.
  const isJson = response.headers.get('content-type')?.includes('json');
  const body: unknown = isJson ? await response.json().catch(unreachable) : {};
  if (!response.ok) throw refusal(response.status, body as Problem);
  return body as Reply;
}

export function get<Reply>(path: string): Promise<Reply> {
  return request(path);
}

/** Has the browser save what `path` answers, or fails as `get` does. */
export async function saveFile(path: string, download: string): Promise<void> {
  const response = await fetch(path).catch(unreachable);
  if (!response.ok) throw refusal(response.status, (await response.json().catch(() => ({}))) as Problem);
  const href = URL.createObjectURL(await response.blob().catch(unreachable));
  Object.assign(document.createElement('a'), { href, download }).click();
  URL.revokeObjectURL(href);
}

function postOnce<Reply>(
  path: string,
  content: string,
  init: Pick<RequestInit, 'body' | 'signal'>,
  headers = {},
): Promise<Reply> {
  const send = (key: string): Promise<Reply> =>
    request(path, { ...init, method: 'POST', headers: { ...headers, 'idempotency-key': key } });
  return withIdempotencyKey(path, content, send, isTemporary);
}

export function post<Reply>(path: string, body: object = {}): Promise<Reply> {
  const json = JSON.stringify(body);
  return postOnce(path, json, { body: json }, AS_JSON);
}

export function patch<Reply>(path: string, body: object): Promise<Reply> {
  return request(path, { method: 'PATCH', headers: AS_JSON, body: JSON.stringify(body) });
}

export function put<Reply>(path: string, body: object): Promise<Reply> {
  return request(path, { method: 'PUT', headers: AS_JSON, body: JSON.stringify(body) });
}

export function remove(path: string): Promise<unknown> {
  return request(path, { method: 'DELETE' });
}

export function upload<Reply>(
  path: string,
  field: string,
  file: File,
  signal: AbortSignal | null = null,
): Promise<Reply> {
  const body = new FormData();
  body.append(field, file);
  return postOnce(path, `${file.name} ${file.size} ${file.lastModified}`, { body, signal });
}
