/** A workflow's history as text, with its payloads decoded, for checking what it does and does not hold. */
export async function historyText({ temporal }, workflowId) {
  const { events } = await temporal.workflow.getHandle(workflowId).fetchHistory();
  return JSON.stringify(events, (key, value) =>
    key === 'data' && typeof value === 'string' ? Buffer.from(value, 'base64').toString() : value,
  );
}
