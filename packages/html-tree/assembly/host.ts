// What the kernel asks of src/kernel.ts. Text is passed by the addresses of its start and end.
import type { AttributeList } from './parser/attributes';
import type { Name } from './parser/names';

/** 1 if a doctype asks for quirks mode, 0 if not, and -1 if it is unfamiliar. */
export declare function asksForQuirks(start: usize, end: usize): i32;

/** Each gives bits of `Trait`. */
export declare function traitsOfName(name: Name): u32;
export declare function traitsOfElement(name: Name, attributes: AttributeList): u32;

export declare function isPermalink(attributes: AttributeList, start: usize, end: usize): bool;

/** Each writes its answer at `to`, and gives the address of its end. */
export declare function decode(start: usize, end: usize, to: usize): usize;
export declare function spellHeld(
  isRaised: bool,
  start: usize,
  end: usize,
  before: u32,
  next: usize,
  nextEnd: usize,
  to: usize,
): usize;
