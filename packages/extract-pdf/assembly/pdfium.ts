// A file's name is that of the module which its functions are imported from.
export declare function FPDFText_GetUnicode(page: i32, index: i32): u32;
export declare function FPDFText_IsHyphen(page: i32, index: i32): i32;
export declare function FPDFText_IsGenerated(page: i32, index: i32): i32;
export declare function FPDFText_GetTextObject(page: i32, index: i32): i32;
export declare function FPDFText_GetFontSize(page: i32, index: i32): f64;
export declare function FPDFText_GetMatrix(page: i32, index: i32, to: usize): i32;
export declare function FPDFText_GetLooseCharBox(page: i32, index: i32, to: usize): i32;
export declare function FPDFTextObj_GetFont(object: i32): i32;
export declare function FPDFTextObj_GetTextRenderMode(object: i32): i32;
export declare function FPDFPageObj_GetMarkedContentID(object: i32): i32;
export declare function FPDFText_GetCharOrigin(page: i32, index: i32, x: usize, y: usize): i32;
