#!/usr/bin/env node
import { Command } from 'commander';
import { UserError } from '../shared/user-error.ts';

// Each command loads its own modules, so that a small one does not wait for Temporal's.
const program = new Command('underbid').description(
  'A marketplace where agents haggle and code holds the money.',
);

program
  .command('start')
  .description('run everything on this machine')
  .action(async () => (await import('./commands/start.ts')).start());

const PARTS = [
  ['api', 'run the API and the page, against DATABASE_URL and TEMPORAL_ADDRESS'],
  ['worker', 'run a worker, against DATABASE_URL and TEMPORAL_ADDRESS'],
  ['sandbox', 'run the stand-ins for Razorpay and Shiprocket on PORT, against DATABASE_URL'],
  ['migrate', 'bring the database at DATABASE_URL up to date'],
] as const;

for (const [name, description] of PARTS) {
  program
    .command(name)
    .description(description)
    .action(async () => (await import('./commands/parts.ts'))[name]());
}

program
  .command('simulate')
  .description('run the market engine alone, on drawn markets or on those in a JSON Lines file')
  .argument('[file]')
  .option('--markets <count>', 'how many markets to draw (default: 1000)')
  .option('--seed <seed>', 'what to draw them from')
  .option('--selling', 'play the selling agent against that many drawn buyers instead')
  .option('--json', 'print one line for each market instead of the table')
  .action(
    async (
      file: string | undefined,
      options: { markets?: string; seed?: string; selling?: boolean; json?: boolean },
    ) => (await import('./commands/simulate.ts')).simulate(file, options),
  );

program
  .command('read-messages')
  .description('run the message reader alone, on a JSON Lines file of buyer messages')
  .argument('<file>')
  .action(async (file: string) => (await import('./commands/read-messages.ts')).readMessages(file));

program
  .command('catalog')
  .description("work with a shop's product export")
  .command('check')
  .description('show what importing a file would do; changes nothing')
  .argument('<file>')
  .option('--json', 'print the result as JSON')
  .action(async (file: string, options: { json?: boolean }) =>
    (await import('./commands/catalog-check.ts')).checkCatalog(file, options),
  );

const operator = program
  .command('operator')
  .description("say who may use the operator's console, whether or not the site is running");
for (const [name, description, isOperator] of [
  ['add', 'make an account an operator', true],
  ['remove', 'take the console away from an account', false],
] as const)
  operator
    .command(name)
    .description(description)
    .argument('<email>')
    .action(async (email: string) =>
      (await import('./commands/operator.ts')).changeOperator(email, isOperator),
    );

program
  .command('providers')
  .description('work with Razorpay, Shiprocket, the models and the mail server')
  .command('check')
  .description('try your keys against what Underbid assumes; moves no money, books nothing, sends no mail')
  .option('--spend-link', "also make a payment link, which spends one of a test account's 30")
  .action(async (options: { spendLink?: boolean }) =>
    (await import('./commands/providers-check.ts')).checkProviders(options),
  );

program
  .command('demo')
  .description('load a few competing demo shops')
  .action(async () => (await import('./commands/demo.ts')).demo());

program
  .command('mcp')
  .description('serve the Model Context Protocol on standard input and output, for UNDERBID_URL')
  .action(async () => (await import('./commands/mcp.ts')).mcp());

// A reader that has had enough, such as `head`, is no fault of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`underbid: ${error.message}`);
  process.exit(1);
}
