const lastInLine = new Map<string, Promise<unknown>>();

/**
 * For work that takes a listing's lock and that a crowd can ask for at once. It waits its turn here,
 * because at the lock it would hold a connection, and one listing would leave the pool with none.
 */
export async function inLineFor<Result>(listingId: string, work: () => Promise<Result>): Promise<Result> {
  const mine = (lastInLine.get(listingId) ?? Promise.resolve()).then(work, work);
  lastInLine.set(listingId, mine);
  try {
    return await mine;
  } finally {
    if (lastInLine.get(listingId) === mine) lastInLine.delete(listingId);
  }
}
