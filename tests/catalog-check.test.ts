import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { COMPILED_COMMAND } from '../cli/paths.ts';
import { MAX_CATALOG_BYTES } from '../shared/catalog/types.ts';

const folder = mkdtempSync(join(tmpdir(), 'underbid-catalog-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const check = (...args) =>
  spawnSync(process.execPath, [COMPILED_COMMAND, 'catalog', 'check', ...args], {
    encoding: 'utf8',
  });

describe('underbid catalog check', { timeout: 60_000 }, () => {
  const sheet = write(
    'sheet.csv',
    'title,sku,price,floor,stock,shelf,cost\n\x1b[31mKettle\x07,K-1,"₹1,20,000.50",110000,4,,90000\nMug,,249,,,\nSample\x9b,,0,,,\n',
  );

  it('prints the format, items and skipped rows as JSON, and notes apart from them', () => {
    const { status, stdout, stderr } = check(sheet, '--json');
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      format: 'plain',
      items: [
        { title: 'Kettle', sku: 'K-1', price: '120000.50', floor: '110000.00', cost: '90000.00', stock: 4 },
        { title: 'Mug', sku: null, price: '249.00', floor: null, cost: null, stock: null },
      ],
      skipped: [{ line: 4, reason: '"Sample" has a price of zero' }],
    });
    expect(stderr).toBe(
      'Warning: skipped line 4: "Sample" has a price of zero\nNote: Columns that are not read: "shelf".\n',
    );
  });

  it('prints a preview that holds no control characters', () => {
    const { stdout } = check(sheet);
    expect(stdout).toMatch(/2 +₹1,20,000\.50 +₹1,10,000 +4 +Kettle \[K-1\]/);
    expect(stdout).toContain('Column "floor": floor');
    expect(stdout).toContain('Skipped line 4: "Sample" has a price of zero');
    expect(stdout).toContain('2 to import, 1 skipped');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });

  it('points out an unread column that looks like a floor', () => {
    const { stderr } = check(write('unread.csv', 'title,price,stock,Last price\nMug,99,1,90'), '--json');
    expect(stderr).toContain('"Last price" is not read. If it is the floor, name it "floor".');
  });

  const large = write('large.csv', '');
  truncateSync(large, MAX_CATALOG_BYTES + 1);

  it.each([
    ['missing', join(folder, 'absent.csv'), 'no such file'],
    ['too large', large, 'over 50 MB'],
    ['ambiguous', write('ambiguous.csv', 'title,price\nMug,1.299'), 'line 2'],
  ])('fails with one line for a file that is %s', (_, file, cause) => {
    const { status, stdout, stderr } = check(file, '--json');
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
  });
});
