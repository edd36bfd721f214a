import { ApplicationFailure, getExternalWorkflowHandle, type SignalDefinition } from '@temporalio/workflow';

/** Signals another workflow, or one run of it. False when it has closed. */
export async function tell(workflowId: string, signal: SignalDefinition, runId?: string): Promise<boolean> {
  try {
    await getExternalWorkflowHandle(workflowId, runId).signal(signal);
    return true;
  } catch (error) {
    if (error instanceof ApplicationFailure) return false;
    throw error;
  }
}
