import { expect, test } from 'vitest';
import { describeLink, nameOfUrl, splitName } from './describe.js';

test.each([
  ['ChopinNocturneOp9No2.mp3', 'chopin nocturne op 9 no 2'],
  ['01%20-%20JSBach_BWV846.WAV', '01 js bach bwv 846'],
  ['U2-live_128k.mp3', 'u2 live 128k'],
  ['Dvořák.aiff', 'dvořák'],
  ['Dvor%CC%8Ca%CC%81kLargo.aiff', 'dvořák largo'],
  ['caf%E9%20100%.mp3', 'café 100'],
  ['Symphony2ndMovement.mp3?from=a/b.wav#t=3', 'symphony 2nd movement'],
  ['MySongMP3Mix_menu2_2kings.ogg', 'my song mp3 mix menu 2 2 kings'],
  ['ПервыйКонцерт.mp3;jsessionid=A1', 'первый концерт'],
  ['ピアノ練習01.mp3', 'ピアノ 練習 01'],
  ['episode.12', 'episode 12'],
  ['', ''],
])('the name %s is: %s', (name, tokens) => {
  expect(splitName(nameOfUrl(`http://example.org/a.b/${name}`)).join(' ')).toBe(tokens);
});

test('drops the stop words of English and of the page', () => {
  const link = { url: 'TheMoon.mp3', anchor: 'Der Mond', before: 'Lied und', after: 'for Piano' };
  expect(describeLink(link, { language: 'de' })).toEqual({
    name: ['moon'],
    anchor: ['mond'],
    around: ['lied', 'piano'],
  });
  expect(describeLink(link).anchor).toEqual(['der', 'mond']);
});
