// A file's name is that of the module which its functions are imported from.
export declare function FPDFText_GetUnicode(page: i32, index: i32): u32;
export declare function FPDFText_IsHyphen(page: i32, index: i32): i32;
export declare function FPDFText_IsGenerated(page: i32, index: i32): i32;
export declare function FPDFText_GetTextObject(page: i32, index: i32): i32;
export declare function FPDFText_GetFontSize(page: i32, index: i32): f64;
export declare function FPDFText_GetMatrix(page: i32, index: i32, to: usize): i32;
export declare function FPDFText_GetLooseCharBox(page: i32, index: i32, to: usize): i32;
export declare function FPDFTextObj_GetFont(object: i32): i32;
export declare function FPDFFont_GetBaseFontName(font: i32, to: usize, size: i32): i32;
export declare function FPDFTextObj_GetTextRenderMode(object: i32): i32;
export declare function FPDFPageObj_GetMarkedContentID(object: i32): i32;
export declare function FPDFText_GetCharOrigin(page: i32, index: i32, x: usize, y: usize): i32;
export declare function FPDFPage_CountObjects(page: i32): i32;
export declare function FPDFPage_GetObject(page: i32, index: i32): i32;
export declare function FPDFFormObj_CountObjects(form: i32): i32;
export declare function FPDFFormObj_GetObject(form: i32, index: i32): i32;
export declare function FPDFPageObj_GetType(object: i32): i32;
export declare function FPDFPageObj_GetMatrix(object: i32, to: usize): i32;
export declare function FPDFPageObj_GetStrokeWidth(object: i32, to: usize): i32;
export declare function FPDFPageObj_GetBounds(
  object: i32,
  left: usize,
  bottom: usize,
  right: usize,
  top: usize,
): i32;
export declare function FPDFPageObj_GetFillColor(
  object: i32,
  red: usize,
  green: usize,
  blue: usize,
  alpha: usize,
): i32;
export declare function FPDFPath_GetDrawMode(path: i32, fill: usize, stroke: usize): i32;
export declare function FPDFPath_CountSegments(path: i32): i32;
export declare function FPDFPath_GetPathSegment(path: i32, index: i32): i32;
export declare function FPDFPathSegment_GetType(segment: i32): i32;
export declare function FPDFPathSegment_GetPoint(segment: i32, x: usize, y: usize): i32;
