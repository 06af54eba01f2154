export declare function readBlock(file: i32, at: i32, to: i32, size: i32): i32;
