/** By path: the last request that got no real answer. */
const unanswered = new Map<string, { content: string; key: string }>();

/** `crypto.randomUUID` is missing on plain HTTP. */
function newUuid(): string {
  const digits = [...crypto.getRandomValues(new Uint8Array(30))].map((byte) => (byte % 16).toString(16));
  return digits.join('').replace(/(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-8$4-');
}

/** Gives `send` a new key, unless it repeats a request that went unanswered, which may have taken effect. */
export async function withIdempotencyKey<Reply>(
  path: string,
  content: string,
  send: (key: string) => Promise<Reply>,
  isUnanswered: (failure: unknown) => boolean,
): Promise<Reply> {
  const last = unanswered.get(path);
  const key = last?.content === content ? last.key : newUuid();
  unanswered.delete(path);
  try {
    return await send(key);
  } catch (failure) {
    if (isUnanswered(failure)) unanswered.set(path, { content, key });
    throw failure;
  }
}
