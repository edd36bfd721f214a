import { CancellationScope } from '@temporalio/workflow';

let cancelled: Promise<void> = new Promise(() => {});

/**
 * An operator's Cancel must not drop a deal halfway, with an item held or money taken. So `work` is never
 * interrupted; each part of it asks with `onCancel` to be told, and winds down in its own way.
 */
export function windingDownOnCancel<Result>(work: () => Promise<Result>): Promise<Result> {
  cancelled = CancellationScope.current().cancelRequested.catch(() => {});
  return CancellationScope.nonCancellable(work);
}

export function onCancel(windDown: () => void): void {
  void cancelled.then(() => CancellationScope.nonCancellable(async () => windDown()));
}
