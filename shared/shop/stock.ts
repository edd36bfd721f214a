/** `onHand` and `available` are null for an item that its shop does not count. */
export interface Stock {
  onHand: number | null;
  reserved: number;
  committed: number;
  available: number | null;
}

/** `gone` is how many the courier has taken, less brought back, since the shop counted. */
export function stockOf(
  counted: number | null,
  { reserved, committed, gone }: Record<'reserved' | 'committed' | 'gone', number>,
): Stock {
  const onHand = counted === null ? null : Math.max(0, counted - gone);
  return {
    onHand,
    reserved,
    committed,
    available: onHand === null ? null : Math.max(0, onHand - reserved - committed),
  };
}
