/** 1 if the doctype at these addresses asks for quirks mode, 0 if not, and -1 if it is unfamiliar. */
export declare function asksForQuirks(start: usize, end: usize): i32;
