import type { Output } from '@weblode/extract-core';

export interface Mailbox {
  readonly name?: string;
  readonly address?: string;
}

/** What every kind of message says about itself. */
export interface Envelope {
  readonly subject: string | undefined;
  readonly date: Date | undefined;
  readonly from: readonly Mailbox[];
  readonly to: readonly Mailbox[];
  readonly cc: readonly Mailbox[];
  readonly bcc: readonly Mailbox[];
}

export function recordEnvelope(
  { subject, date, from, to, cc, bcc }: Envelope,
  output: Output,
): void {
  output.set('dc:title', subject);
  output.set('dc:subject', subject);
  output.set('dcterms:created', date);
  for (const mailbox of from) {
    output.add('dc:creator', formatMailbox(mailbox));
    output.add('Message-From', formatMailbox(mailbox));
    output.add('Message:From-Name', mailbox.name);
    output.add('Message:From-Email', mailbox.address);
  }
  for (const [field, mailboxes] of Object.entries({ To: to, Cc: cc, Bcc: bcc })) {
    for (const mailbox of mailboxes) {
      output.add(`Message-${field}`, formatMailbox(mailbox));
      output.add('Message-Recipient-Address', mailbox.address);
    }
  }
}

export function formatMailbox({ name, address }: Mailbox): string {
  return name && address && name !== address ? `${name} <${address}>` : name || address || '';
}
