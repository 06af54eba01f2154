import type { Output } from '@weblode/extract-core';
import { isCompoundFile, openCompoundFile, readWrappedFile } from '@weblode/extract-core/ole2';
import { tolerateDamage } from '../damage.js';

/** Embeds an OLE object, or the file inside it if it is only a wrapper. */
export async function embedObject(output: Output, bytes: Uint8Array, name?: string): Promise<void> {
  await tolerateDamage(output, async (): Promise<void> => {
    const wrapped = isCompoundFile(bytes)
      ? await readWrappedFile(await openCompoundFile(bytes))
      : undefined;
    const content = wrapped?.bytes ?? bytes;
    if (content.length > 0) await output.embed({ content, name: wrapped?.name ?? name });
  });
}
