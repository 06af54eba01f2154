// Writes a MAPI message, whichever file it came from.
import type { Output } from '@weblode/extract-core';
import { charsetOfCodePage } from '@weblode/text/charset';
import { type Envelope, formatMailbox, type Mailbox, recordEnvelope } from '../envelope.js';
import { mailboxesOf, readHeaders, recordRawHeaders } from '../mime/headers.js';
import {
  charsetOfMessage,
  Id,
  integerOf,
  type Properties,
  Type,
  textOf,
  timeOf,
} from './properties.js';
import { decompressRtf, recoverHtml } from './rtf-body.js';

export interface Message {
  readonly properties: Properties;
  readonly recipients: readonly Properties[];
  readonly attachments: AsyncIterable<Properties> | Iterable<Properties>;
}

export async function writeMessage(message: Message, output: Output): Promise<void> {
  const { properties } = message;
  const charset = charsetOfMessage(properties);
  const envelope = readEnvelope(message, charset, output);
  recordEnvelope(envelope, output);
  // Tika names an Outlook message's creator without the address.
  output.set('dc:creator', envelope.from[0].name);
  output.set('dc:description', textOf(properties, charset, Id.topic, Id.subject));
  output.set('dcterms:modified', timeOf(properties, Id.modificationTime));
  output.set('mapi:message-class-raw', textOf(properties, charset, Id.messageClass));
  writeEnvelope(envelope, output);
  await writeBody(properties, charset, output);
  for await (const attachment of message.attachments) {
    const content = attachment.get(Id.attachmentData)?.bytes;
    const name = textOf(attachment, charset, Id.fileName, Id.shortFileName, Id.displayName);
    if (content) await output.embed({ content, name, type: attachmentType(attachment, charset) });
  }
}

function readEnvelope(
  { properties, recipients }: Message,
  charset: string,
  output: Output,
): Envelope {
  const text = (...ids: number[]): string | undefined => textOf(properties, charset, ...ids);
  const headers = readHeaders(Buffer.from(text(Id.headers) ?? ''));
  recordRawHeaders(headers, output);
  const [to, cc, bcc] = [Id.displayTo, Id.displayCc, Id.displayBcc].map((id, index): Mailbox[] => {
    const listed = recipients.filter(
      (recipient) => ((integerOf(recipient, Id.recipientKind) ?? 1) & 3) === index + 1,
    );
    if (listed.length === 0)
      return (
        text(id)
          ?.split(';')
          .map((name) => ({ name: name.trim() })) ?? []
      );
    return listed.map((recipient) => ({
      name: textOf(recipient, charset, Id.displayName),
      address: internetAddress(textOf(recipient, charset, Id.smtpAddress, Id.address)),
    }));
  });
  const address = internetAddress(
    text(Id.authorSmtpAddress, Id.senderSmtpAddress, Id.authorAddress, Id.senderAddress),
  );
  const from = [
    {
      name: text(Id.authorName, Id.senderName),
      address: address ?? mailboxesOf(headers, 'from')[0]?.address,
    },
  ];
  const date = [Id.submitTime, Id.deliveryTime, Id.creationTime]
    .map((id) => timeOf(properties, id))
    .find(Boolean);
  return { subject: text(Id.subject, Id.topic), date, from, to, cc, bcc };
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
async function writeBody(properties: Properties, charset: string, output: Output): Promise<void> {
  const html = properties.get(Id.htmlBody);
  if (html?.type === Type.binary && html.bytes.length > 0) {
    const declared = charsetOfCodePage(integerOf(properties, Id.internetCodePage) ?? 0);
    return output.inline({
      content: html.bytes,
      type: declared ? `text/html; charset=${declared}` : 'text/html',
    });
  }
  const rtf = decompressRtf(properties.get(Id.rtfBody)?.bytes ?? new Uint8Array());
  output.charge(rtf.length);
  const markup = textOf(properties, charset, Id.htmlBody) ?? (await recoverHtml(rtf));
  const text = markup || textOf(properties, charset, Id.body);
  if (text)
    await output.inline({
      content: Buffer.from(text),
      type: `text/${markup ? 'html' : 'plain'}; charset=utf-8`,
    });
  else if (rtf.length > 0) await output.inline({ content: rtf, type: 'application/rtf' });
}

/** A signed message keeps its whole MIME form, body included, as its one attachment. */
function attachmentType(attachment: Properties, charset: string): string | undefined {
  const type = textOf(attachment, charset, Id.mediaType);
  return type?.startsWith('multipart/') ? 'message/rfc822' : type;
}
