import { expect, test } from 'vitest';
import { builtinFormat, compileFormat } from './number-format.js';

test.each([
  ['General', 196, '196'],
  ['General', 0.1 + 0.2, '0.3'],
  ['0.00', 1.005, '1.01'],
  ['0.0', -0.01, '0.0'],
  ['#,##0', 1234567.5, '1,234,568'],
  ['#.##', 0.5, '.5'],
  ['0.0,,"M"', 12_345_678, '12.3M'],
  ['00000', 501, '00501'],
  ['(000) 000-0000', 5551234567, '(555) 123-4567'],
  ['0.00%', 0.025, '2.50%'],
  ['0.00E+00', 12345, '1.23E+04'],
  ['##0.0E+0', 12345, '12.3E+3'],
  ['# ?/?', 1.75, '1 3/4'],
  ['?/8', 0.5, '4/8'],
  ['[$€-407]#,##0.00', 1234.5, '€1,234.50'],
  ['[$-407]d. mmmm yyyy', 43831, '1. Januar 2020'],
  ['[$-411]ggge"年"m"月"d"日"', 43831, '令和2年1月1日'],
  ['[$-411]ge.m.d', 43466, 'H31.1.1'],
  ['[$-ja-JP-x-gannen]ggge"年"', 43600, '令和元年'],
  ['[$-404]e/m/d', 43831, '109/1/1'],
  ['[$-107041E]d mmmm yyyy', 43831, '1 มกราคม 2563'],
  ['[$-FC19]d mmmm yyyy "г."', 43831, '1 января 2020 г.'],
  ['[$-C0A]d "de" mmmm', 43831, '1 de enero'],
  ['[$-F800]dddd, mmmm d', 43831, 'Wednesday, January 1, 2020'],
  [builtinFormat(67), 0.5, '50%'],
  ['General', 123456789012345, '123456789012345'],
  ['General', 1234567.891234, '1234567.891234'],
  ['General', 1 / 3, '0.3333333333'],
  ['General', -2.5e-7, '-0.00000025'],
  ['General', 1.5e20, '1.5E+20'],
  ['0.0 "open', 1.25, '1.25'],
  ['m/d/yy', -3, '-3'],
  ['[h]:mm', -0.5, '-12:00'],
  ['[h]:mm;-[h]:mm', -0.5, '-12:00'],
  ['# ??/??', 1.5, '1 1/2'],
  ['0;[Red](0);"nil"', -3, '(3)'],
  ['0;[Red](0);"nil"', 0, 'nil'],
  ['[>=1000]0,"k";0', 25_000, '25k'],
  [builtinFormat(44), 12.5, '$12.50'],
  [builtinFormat(14), 43831, '1/1/20'],
  ['dddd, d mmmm yyyy', 43831, 'Wednesday, 1 January 2020'],
  ['yyyy-mm-dd', 59, '1900-02-28'],
  ['yyyy-mm-dd', 61, '1900-03-01'],
  ['h:mm AM/PM', 0.75, '6:00 PM'],
  ['[h]:mm:ss', 1.5, '36:00:00'],
  ['mm:ss.0', 61.5 / 86400, '01:01.5'],
  ['@', 7, '7'],
])('%s shows %d as %s', (code, value, shown) => {
  expect(compileFormat(code)(value)).toBe(shown);
});

test('counts dates, but not durations, from 1904 where the workbook does', () => {
  expect(compileFormat('yyyy-mm-dd', { date1904: true })(1)).toBe('1904-01-02');
  expect(compileFormat('[h]:mm', { date1904: true })(1.5)).toBe('36:00');
});
