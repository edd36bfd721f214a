import { Command, InvalidArgumentError } from 'commander';
import { UserError } from '../shared/user-error.ts';
import { runDrill, type DrillOptions } from './drill.ts';
import { WORKFLOW_TYPES } from './meddling.ts';

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

const options = new Command('npm run drill --')
  .description(
    'Run deals through real processes, with provider faults, SIGKILLs, terminations and resets, then audit money and parcels.',
  )
  .option(
    '--deals <count>',
    'how many, at most two a second; a quarter are second-hand sales',
    wholeNumber(1, 5_000),
    200,
  )
  .option('--seed <seed>', 'what the buyers, faults, kills, terminations and resets are drawn from', 'drill')
  .option('--apis <count>', 'API processes', wholeNumber(1, 8), 1)
  .option('--workers <count>', 'worker processes', wholeNumber(1, 8), 1)
  .option(
    '--kills <count>',
    'SIGKILLs, shared among workers, APIs, the sandbox and Temporal',
    wholeNumber(0, 500),
    8,
  )
  .option(
    '--terminations <count>',
    'running workflows to terminate, each type in turn',
    wholeNumber(0, 500),
    2 * WORKFLOW_TYPES.length,
  )
  .option(
    '--resets <count>',
    'running workflows to reset, each type in turn',
    wholeNumber(0, 500),
    2 * WORKFLOW_TYPES.length,
  )
  .option('--restart-postgres', 'also crash PostgreSQL once', false)
  .parse()
  .opts<DrillOptions>();

try {
  process.exit((await runDrill(options)) ? 0 : 1);
} catch (error) {
  console.error(error instanceof UserError ? `drill: ${error.message}` : error);
  process.exit(1);
}
