import type { Output } from '@weblode/extract-core';
import type { ICommonTagsResult } from 'music-metadata';
import { decodeTogether } from '../legacy-text.js';

type Tags = ICommonTagsResult;
type Values = readonly (string | undefined)[];

/** iTunes keeps loudness and gap figures in comments that no one wrote. */
const MACHINE_COMMENT = /^iTun/;

/** Writes tags as metadata, and as text in the order that Tika gives them. */
export async function writeTags(tags: Tags, output: Output): Promise<void> {
  const fields = await repairEncoding(fieldsOf(tags));
  const valuesOf = (...keys: string[]): Values => keys.flatMap((key) => fields[key]);
  for (const [key, values] of Object.entries(fields)) {
    for (const value of values) output.add(key, value);
  }
  for (const artist of fields['xmpDM:artist']) output.add('dc:creator', artist);
  output.set('xmpDM:trackNumber', tags.track.no);
  output.set('xmpDM:discNumber', tags.disk.no);

  const write = (name: string, values: Values): void => {
    for (const value of new Set(values)) if (value?.trim()) output.element(name, value);
  };
  const { track, disk } = tags;
  const album = [
    fields['xmpDM:album'][0],
    track.no && `track ${track.no}`,
    disk.no && `disc ${disk.no}`,
  ];
  write('h1', fields['dc:title']);
  write('p', valuesOf('xmpDM:artist', 'xmpDM:albumArtist', 'xmpDM:composer'));
  write('p', [album.filter(Boolean).join(', '), ...fields['xmpDM:releaseDate']]);
  write('p', valuesOf('xmpDM:genre', 'xmpDM:logComment', 'dc:description'));
  for (const { text, syncText } of tags.lyrics ?? []) {
    write('pre', [text || syncText?.map((line) => line.text).join('\n')]);
  }
}

function fieldsOf(tags: Tags): Record<string, Values> {
  const comments = tags.comment?.filter(({ descriptor = '' }) => !MACHINE_COMMENT.test(descriptor));
  return {
    'dc:title': [tags.title],
    'dc:description': tags.description ?? [],
    'dc:rights': [tags.copyright],
    'xmpDM:artist': tags.artists ?? [tags.artist],
    'xmpDM:albumArtist': [tags.albumartist],
    'xmpDM:album': [tags.album],
    'xmpDM:composer': tags.composer ?? [],
    'xmpDM:genre': tags.genre ?? [],
    'xmpDM:releaseDate': [tags.date ?? tags.year?.toString()],
    'xmpDM:logComment': comments?.map(({ text }) => text) ?? [],
  };
}

/** ID3 promises Latin-1, but taggers everywhere wrote their own code page, or UTF-8, in its place. */
async function repairEncoding(fields: Record<string, Values>): Promise<Record<string, Values>> {
  const isSuspect = (text = ''): boolean =>
    /[\x80-\xff]/.test(text) && !/[\u0100-\uffff]/.test(text);
  const suspects = Object.values(fields).flat().filter(isSuspect) as string[];
  const decoded = await decodeTogether(suspects.map((text) => Buffer.from(text, 'latin1')));
  const repairs = new Map(suspects.map((text, i) => [text, decoded[i]]));
  return Object.fromEntries(
    Object.entries(fields).map(([key, values]) => [
      key,
      values.filter((text) => typeof text === 'string').map((text) => repairs.get(text) ?? text),
    ]),
  );
}
