/** See src/lexicon/characters.ts. The runtime has Unicode's tables, so the kernel holds none. */
export declare function describe(codePoint: u32): u32;
