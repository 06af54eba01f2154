import { type Limits, limitExceeded, type Output } from '@weblode/extract-core';
import type { Pdf } from './document.js';
import type { Pdfium } from './pdfium.js';

/** Parses the files that are attached to the document as a whole, as in a portfolio. */
export async function embedAttachments(
  { pdfium, document }: Pdf,
  output: Output,
  limits: Limits,
): Promise<void> {
  const { api } = pdfium;
  const count = api.FPDFDoc_GetAttachmentCount(document);
  if (count > limits.maxEntries) throw limitExceeded('maxEntries', limits);
  for (let i = 0; i < count; i++) {
    await embedAttachment(pdfium, api.FPDFDoc_GetAttachment(document, i), output, limits);
  }
}

export async function embedAttachment(
  pdfium: Pdfium,
  attachment: number,
  output: Output,
  limits: Limits,
): Promise<void> {
  const { api, scratch } = pdfium;
  const get = (buffer: number, size: number): number =>
    api.FPDFAttachment_GetFile(attachment, buffer, size, scratch);
  // An attachment may only point at a file elsewhere, which is never opened.
  if (!attachment || !get(0, 0)) return;
  const size = pdfium.memory.readUInt32LE(scratch);
  output.charge(size);
  if (size > limits.maxHeldBytes) throw limitExceeded('maxHeldBytes', limits);
  const [name, type, description] = [
    api.FPDFAttachment_GetName,
    api.FPDFAttachment_GetSubtype,
    api.EPDFAttachment_GetDescription,
  ].map((read) => pdfium.text((...buffer) => read(attachment, ...buffer)));
  const metadata = { 'pdf:embeddedFileDescription': description };
  await output.embed({ name, type, metadata, content: pdfium.bytes(size, get) });
}
