// Outlook's data files, pst and ost. Each message becomes an embedded .msg file, named by its folder.
import { checkLimit, type ExtractError, isDamage, type Parse } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/binary';
import { buildCompoundFile, type StreamsByPath } from '@weblode/extract-core/ole2';
import { Id, type Properties, Type } from '../outlook/properties.js';
import { Heap, kindOf } from './heap.js';
import { cutShort, type Node, NodeDatabase } from './nodes.js';

const Kind = { folder: 2, message: 4, attachment: 5 } as const;
const RECIPIENTS = 0x692;
/** The root folder, and the one under it that holds all that a person sees, have no useful name. */
const ROOT_FOLDER = 0x122;

export const parse: Parse = async (source, output, { limits }) => {
  const file = await source.seekable();
  const nodes = new NodeDatabase(file, source.head, limits, (count) => output.charge(count));
  const faults: ExtractError[] = nodes.isCut ? [cutShort()] : [];
  function tolerate(error: unknown): void {
    if (!isDamage(error)) throw error;
    if (!faults.some(({ code }) => code === error.code)) faults.push(error);
  }

  const folders = new Map<number, { name: string; parent: number }>();
  const messages: (Node & { parent: number })[] = [];
  for await (const node of nodes.nodes(tolerate)) {
    if (kindOf(node.id) === Kind.message) checkLimit('maxEntries', limits, messages.push(node));
    if (kindOf(node.id) !== Kind.folder || node.id === ROOT_FOLDER) continue;
    const name = await Heap.open(nodes, node)
      .then(async (heap) => (await heap.properties()).text(Id.displayName))
      .catch(tolerate);
    folders.set(node.id, { name: name ?? '', parent: node.parent });
  }

  let count = 0;
  for (const node of messages.sort((a, b) => a.parent - b.parent)) {
    const streams = await Heap.open(nodes, node)
      .then((heap) => streamsOf(heap, '', limits.maxDepth, tolerate))
      .catch(tolerate);
    if (!streams) continue;
    const name = [...pathOf(node.parent, folders), `message-${++count}.msg`].join('/');
    await output.embed({ content: await buildCompoundFile(streams), name });
  }
  if (count === 0 && faults.length > 0) throw faults[0];
  for (const { code, message } of faults) output.warn(code, message);
};

function pathOf(id: number, folders: Map<number, { name: string; parent: number }>): string[] {
  const path = new Map<number, string>();
  for (let at = id, it = folders.get(at); it && !path.has(at); it = folders.get(at)) {
    path.set(at, it.name);
    at = it.parent;
  }
  return [...path.values()].reverse().slice(1).filter(Boolean);
}

/** The streams of a message in a .msg file ([MS-OXMSG] 2.2). A damaged attachment is left out. */
async function streamsOf(
  message: Heap,
  path: string,
  depthLeft: number,
  tolerate: (error: unknown) => void,
): Promise<StreamsByPath> {
  const own = withPlainSubject(await message.properties());
  const streams = propertyStreams(own, path, path ? 24 : 32);
  async function addRecipients(table: Heap): Promise<void> {
    for (const [index, row] of (await table.rows()).entries()) {
      streams.push(...propertyStreams(row, `${path}/__recip_version1.0_#${hex(index, 8)}`));
    }
  }
  async function addAttachment(attachment: Heap, id: number): Promise<void> {
    const folder = `${path}/__attach_version1.0_#${hex(id, 8)}`;
    const properties = await attachment.properties();
    const data = properties.get(Id.attachmentData);
    if (data?.type === Type.object) properties.delete(Id.attachmentData);
    streams.push(...propertyStreams(properties, folder));
    if (data?.type !== Type.object || depthLeft <= 0) return;
    const inner = await attachment.object(new ByteReader(data.bytes).u32());
    const at = `${folder}/__substg1.0_3701`;
    if (inner instanceof Heap) {
      streams.push(...(await streamsOf(inner, `${at}000D`, depthLeft - 1, tolerate)));
    } else streams.push([`${at}0102`, inner]);
  }
  for (const { id } of message.subnodes) {
    if (id === RECIPIENTS) await message.openSubnode(id).then(addRecipients).catch(tolerate);
    if (kindOf(id) !== Kind.attachment) continue;
    await message
      .openSubnode(id)
      .then((attachment) => addAttachment(attachment, id))
      .catch(tolerate);
  }
  return streams;
}

/** Outlook may start a subject with two characters that give the length of its "Re: ". */
function withPlainSubject(properties: Properties): Properties {
  const subject = properties.get(Id.subject);
  const width = subject?.type === Type.text ? 2 : 1;
  if (subject?.bytes[0] !== 1 || (width === 2 && subject.bytes[1] !== 0)) return properties;
  return properties.set(Id.subject, { ...subject, bytes: subject.bytes.subarray(2 * width) });
}

function propertyStreams(properties: Properties, path: string, headerBytes = 8): StreamsByPath {
  const streams: StreamsByPath = [];
  const table = [Buffer.alloc(headerBytes)];
  for (const [id, { type, bytes }] of properties) {
    const entry = Buffer.alloc(16);
    entry.writeUInt32LE(id * 2 ** 16 + type);
    table.push(entry);
    if (type === Type.integer || type === Type.time) entry.set(bytes.subarray(0, 8), 8);
    else {
      entry.writeUInt32LE(bytes.length, 8);
      streams.push([`${path}/__substg1.0_${hex(id, 4)}${hex(type, 4)}`, bytes]);
    }
  }
  return [...streams, [`${path}/__properties_version1.0`, Buffer.concat(table)]];
}

function hex(value: number, digits: number): string {
  return value.toString(16).toUpperCase().padStart(digits, '0');
}
