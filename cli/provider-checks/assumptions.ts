export interface Assumption {
  claim: string;
  /** Throws when the claim is false. Text that it returns is why nothing could be tried. */
  test(): Promise<string | void>;
  /** When this one fails, the provider is not called again. */
  isNeededForTheRest?: true;
}

export interface Verdict {
  result: 'holds' | 'fails' | 'skipped';
  claim: string;
  why?: string;
}

export function insist(isTrue: boolean, otherwise: string): void {
  if (!isTrue) throw new Error(otherwise);
}

/** The clients check every reply, so a call that succeeds was answered in the shape that we expect. */
export function answered(claim: string, ask: () => Promise<unknown>): Assumption {
  return {
    claim,
    async test() {
      await ask();
    },
  };
}

export function untried(claim: string, why: string): Assumption {
  return { claim, test: () => Promise.resolve(why) };
}

async function verdictOn(assumption: Assumption): Promise<Verdict> {
  const { claim } = assumption;
  try {
    const why = await assumption.test();
    return why ? { result: 'skipped', claim, why } : { result: 'holds', claim };
  } catch (error) {
    return { result: 'fails', claim, why: error instanceof Error ? error.message : String(error) };
  }
}

export async function* tryInTurn(assumptions: Assumption[]): AsyncGenerator<Verdict> {
  let isStopped = false;
  for (const assumption of assumptions) {
    const verdict: Verdict = await verdictOn(
      isStopped ? untried(assumption.claim, 'it needs what failed above') : assumption,
    );
    isStopped ||= verdict.result === 'fails' && assumption.isNeededForTheRest === true;
    yield verdict;
  }
}
