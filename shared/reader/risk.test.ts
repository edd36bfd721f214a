import { expect, it } from 'vitest';
import { higherRisk, riskInConversation } from './risk.ts';

it('blocks the third risky message, and never a harmless one', () => {
  expect([0, 1, 2, 3].map((earlier) => riskInConversation('warn', earlier))).toEqual([
    'warn',
    'warn',
    'block',
    'block',
  ]);
  expect(riskInConversation('none', 9)).toBe('none');
  expect(riskInConversation('block', 0)).toBe('block');
});

it('never lowers a risk', () => {
  expect([higherRisk('block', 'warn'), higherRisk('none', 'warn'), higherRisk('warn', 'none')]).toEqual([
    'block',
    'warn',
    'warn',
  ]);
});
