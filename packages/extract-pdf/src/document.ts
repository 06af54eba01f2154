import { ExtractError } from '@weblode/extract-core';
import { loadPdfium, type Pdfium } from './pdfium.js';
import { isCutShort } from './salvage.js';

const WRONG_PASSWORD = 4;
const UNKNOWN_SECURITY = 5;

/** An open document. */
export interface Pdf {
  readonly pdfium: Pdfium;
  readonly document: number;
  /** The handle of its form; 0 if it has none. */
  readonly form: number;
}

/** Opens a document for the length of `use`. */
export async function withPdf(
  bytes: Buffer,
  password: string | undefined,
  use: (pdf: Pdf) => Promise<void>,
): Promise<void> {
  const pdfium = await loadPdfium();
  const { api } = pdfium;
  const file = pdfium.openFile(bytes);
  let document = 0;
  let formInfo = 0;
  let form = 0;
  try {
    // A password meant for other files of a batch must not lock one that needs none.
    document = load(pdfium, file, password ?? '') || (password ? load(pdfium, file, '') : 0);
    if (!document) throw refusal(api.FPDF_GetLastError(), bytes, password);
    if (api.FPDF_GetFormType(document)) {
      formInfo = api.PDFiumExt_OpenFormFillInfo();
      form = api.PDFiumExt_InitFormFillEnvironment(document, formInfo);
    }
    await use({ pdfium, document, form });
  } catch (error) {
    pdfium.isBroken ||= !(error instanceof ExtractError);
    throw error;
  } finally {
    if (!pdfium.isBroken) {
      if (form) api.PDFiumExt_ExitFormFillEnvironment(form);
      if (formInfo) api.PDFiumExt_CloseFormFillInfo(formInfo);
      if (document) api.FPDF_CloseDocument(document);
      pdfium.closeFile(file);
    }
  }
}

function load(pdfium: Pdfium, file: number, password: string): number {
  const secret = pdfium.allocateString(password);
  const document = pdfium.api.FPDF_LoadCustomDocument(file, secret);
  pdfium.api.free(secret);
  return document;
}

function refusal(reason: number, bytes: Buffer, password: string | undefined): ExtractError {
  if (reason === WRONG_PASSWORD) {
    const problem = password ? 'The password is wrong.' : 'Give its password.';
    return new ExtractError('encrypted', `The PDF is encrypted. ${problem}`);
  }
  if (reason === UNKNOWN_SECURITY) {
    return new ExtractError(
      'encrypted',
      'The PDF is locked by a certificate or a plug-in, not a password.',
    );
  }
  return bytes.includes('%PDF-') && isCutShort(bytes)
    ? new ExtractError('truncated', 'The PDF ends before its index does.')
    : new ExtractError('malformed', 'The file is not a PDF, or its structure is damaged.');
}
