import { readFile, stat } from 'node:fs/promises';
import type { z } from 'zod';
import { parseOrRefuse, WHOLE_INPUT } from '../shared/faults.ts';
import { UserError } from '../shared/user-error.ts';

const MAX_FILE_MB = 100;

async function readText(path: string): Promise<string> {
  try {
    if ((await stat(path)).size > MAX_FILE_MB * 1e6) throw new Error(`it is over ${MAX_FILE_MB} MB`);
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path));
  } catch (error) {
    throw new UserError(`cannot read ${path}: ${error instanceof Error ? error.message : String(error)}`);
  }
}

/** Reads a UTF-8 file of one JSON value a line. Blank lines are passed over; a bad one is named by number. */
export async function readJsonLines<Row>(path: string, schema: z.ZodType<Row>): Promise<Row[]> {
  const lines = (await readText(path)).split(/\r\n|\r|\n/);
  return lines.flatMap((line, index) => {
    if (line.trim() === '') return [];
    const where = `${path} line ${index + 1}`;
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch {
      throw new UserError(`${where}: not JSON; the file must hold one JSON object on each line`);
    }
    const parsed = parseOrRefuse(schema, value, ([first]) => {
      const subject = first?.field === WHOLE_INPUT ? 'the line' : first?.field;
      return new UserError(`${where}: ${subject} ${first?.detail}`);
    });
    return [parsed];
  });
}
