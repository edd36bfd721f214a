export const HELD_ITEMS_PATH = '/shop/items?held=true';

export function subjectPathOf(id: string): string {
  return `/operator/subjects/${id}`;
}

export function accountPathOf(userId: string): string {
  return `/operator/accounts/${userId}`;
}
