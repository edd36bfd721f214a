import { CancellationScope } from '@temporalio/workflow';

/**
 * An operator's Cancel must not drop a deal halfway, with an item held or money taken. So `work` is never
 * interrupted; each part of it asks with `onCancel` to be told, and winds down in its own way.
 */
export function windingDownOnCancel<Result>(work: () => Promise<Result>): Promise<Result> {
  return CancellationScope.nonCancellable(work);
}

export function onCancel(windDown: () => void): void {
  let root = CancellationScope.current();
  while (root.parent) root = root.parent;
  root.cancelRequested.catch(() => CancellationScope.nonCancellable(async () => windDown()));
}
