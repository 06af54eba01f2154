import { expect, test } from 'vitest';
import { withoutPassword } from './seeds.js';

test.each([
  ['https://me:pw@example.org/a', 'https://example.org/a'],
  ['https://token@example.org', 'https://example.org'],
  [' HTTP://me:p@w@example.org/@name?to=a@b', ' HTTP://example.org/@name?to=a@b'],
  ['https://me:p/w#x@example.org/', 'https://example.org/'],
  ['me:pw@example.org/a', 'example.org/a'],
  ['example.org/@name', 'example.org/@name'],
  ['https://example.org/@name', 'https://example.org/@name'],
])('shows %s as %s', (address, shown) => expect(withoutPassword(address)).toBe(shown));
