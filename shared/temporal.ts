/** Every workflow task, and the activities that a person is waiting for. */
export const TASK_QUEUE = 'underbid';

/** Polling, imports, reconciliation, payouts and mail, so that no amount of them delays a person. */
export const BACKGROUND_QUEUE = 'underbid-background';

/**
 * Sixteen polls for new workflows, where the SDK has two, and as many for cached ones. A task that finds no poll
 * waiting is written to Temporal's database and read back. Each poll holds one of a worker's 40 slots.
 */
export const WORKFLOW_POLLS = { maxConcurrentWorkflowTaskPolls: 32, nonStickyToStickyPollRatio: 0.5 };

/** The Keyword search attribute in which every workflow shows where it stands. */
export const STATUS_ATTRIBUTE = 'UnderbidStatus';

/** The KeywordList search attribute that finds every workflow of a deal. A conversation can have several. */
export const DEAL_ATTRIBUTE = 'UnderbidDeal';

/** The Temporal UI renders summaries as Markdown, and users' text must stay text there. */
export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[!-/:-@[-`{-~]/g, '\\$&');
}
