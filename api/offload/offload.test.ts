import { expect, it } from 'vitest';
import { ColumnsUnclear } from '../../shared/catalog/columns.ts';
import { offload } from './offload.ts';

it('carries a file’s columns out of its process, and a mapping in', { timeout: 60_000 }, async () => {
  const bytes = Buffer.from('Maal,Daam\nFan,2400');
  const error = await offload('catalog', bytes).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ColumnsUnclear);
  expect(error.columns.map(({ heading }) => heading)).toEqual(['Maal', 'Daam']);
  const { items } = await offload('catalog', bytes, { Maal: 'title', Daam: 'price' });
  expect(items).toMatchObject([{ title: 'Fan', pricePaise: 240000 }]);
});
