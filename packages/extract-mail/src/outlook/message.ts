// Writes a MAPI message, whichever file it came from.

import type { Output } from '@weblode/extract-core';
import { charsetOfCodePage } from '@weblode/text/charset';
import {
  type Envelope,
  formatMailbox,
  type Mailbox,
  mailboxesOf,
  readHeaders,
  recordEnvelope,
  recordRawHeaders,
} from '../mime/headers.js';
import { Id, type Properties, Type } from './properties.js';
import { decompressRtf, recoverHtml } from './rtf-body.js';

export interface Message {
  readonly properties: Properties;
  readonly recipients: readonly Properties[];
  readonly attachments: AsyncIterable<Properties> | Iterable<Properties>;
}

export async function writeMessage(message: Message, output: Output): Promise<void> {
  const { properties } = message;
  const envelope = readEnvelope(message, output);
  recordEnvelope(envelope, output);
  // Tika names an Outlook message's creator without the address.
  output.set('dc:creator', envelope.from[0].name);
  output.set('dc:description', properties.text(Id.topic, Id.subject));
  output.set('dcterms:modified', properties.time(Id.modificationTime));
  output.set('mapi:message-class-raw', properties.text(Id.messageClass));
  writeEnvelope(envelope, output);
  await writeBody(properties, output);
  for await (const attachment of message.attachments) {
    attachment.charset = properties.charset;
    const content = attachment.get(Id.attachmentData)?.bytes;
    const name = attachment.text(Id.fileName, Id.shortFileName, Id.displayName);
    // A signed message keeps its whole MIME form, body included, as its one attachment.
    const type = attachment.text(Id.mediaType)?.replace(/^multipart\/.*/s, 'message/rfc822');
    if (content) await output.embed({ content, name, type });
  }
}

function readEnvelope({ properties, recipients }: Message, output: Output): Envelope {
  const headers = readHeaders(Buffer.from(properties.text(Id.headers) ?? ''));
  recordRawHeaders(headers, output);
  for (const recipient of recipients) recipient.charset = properties.charset;
  const [to, cc, bcc] = [Id.displayTo, Id.displayCc, Id.displayBcc].map((id, index): Mailbox[] => {
    const listed = recipients
      .filter((recipient) => ((recipient.integer(Id.recipientKind) ?? 1) & 3) === index + 1)
      .map((recipient) => ({
        name: recipient.text(Id.displayName),
        address: internetAddress(recipient.text(Id.smtpAddress, Id.address)),
      }));
    const shown = properties.text(id)?.split(';') ?? [];
    return listed.length > 0 ? listed : shown.map((name) => ({ name: name.trim() }));
  });
  const name = properties.text(Id.authorName, Id.senderName);
  const address = properties.text(
    Id.authorSmtpAddress,
    Id.senderSmtpAddress,
    Id.authorAddress,
    Id.senderAddress,
  );
  const from = [
    { name, address: internetAddress(address) ?? mailboxesOf(headers, 'from')[0]?.address },
  ];
  const times = [Id.submitTime, Id.deliveryTime, Id.creationTime].map((id) => properties.time(id));
  return {
    subject: properties.text(Id.subject, Id.topic),
    date: times.find(Boolean),
    from,
    to,
    cc,
    bcc,
  };
}

/** Exchange gives its own users directory paths, which mean nothing outside it. */
function internetAddress(address: string | undefined): string | undefined {
  return address?.includes('@') ? address : undefined;
}

function writeEnvelope({ subject, from, to, cc, bcc }: Envelope, output: Output): void {
  if (subject) output.element('h1', subject);
  const lines = Object.entries({ From: from, To: to, Cc: cc, Bcc: bcc })
    .map(([label, mailboxes]) => [label, mailboxes.map(formatMailbox).join('; ')])
    .filter(([, people]) => people !== '');
  if (lines.length === 0) return;
  output.start('dl');
  for (const [label, people] of lines) {
    output.element('dt', label);
    output.element('dd', people);
  }
  output.end();
}

/** HTML keeps the most structure. Plain text says the same as RTF, and needs no other package. */
async function writeBody(properties: Properties, output: Output): Promise<void> {
  const html = properties.get(Id.htmlBody);
  if (html?.type === Type.binary && html.bytes.length > 0) {
    const declared = charsetOfCodePage(properties.integer(Id.internetCodePage) ?? 0);
    const type = declared ? `text/html; charset=${declared}` : 'text/html';
    return output.inline({ content: html.bytes, type });
  }
  const rtf = decompressRtf(properties.get(Id.rtfBody)?.bytes ?? new Uint8Array());
  output.charge(rtf.length);
  const markup = properties.text(Id.htmlBody) ?? (await recoverHtml(rtf));
  const text = markup || properties.text(Id.body);
  const type = `text/${markup ? 'html' : 'plain'}; charset=utf-8`;
  if (text) await output.inline({ content: Buffer.from(text), type });
  else if (rtf.length > 0) await output.inline({ content: rtf, type: 'application/rtf' });
}
