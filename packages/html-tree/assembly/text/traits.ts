// The host judges names and attributes by the real rules. These spare it most of the questions.
import { Trait } from '../../src/plain-page/portable/traits';
import { traitsOfElement, traitsOfName } from '../host';
import { type Attribute, type AttributeList, attributeAt, hashOf } from '../parser/attributes';
import { areSame } from '../parser/memory';
import { forEachName, type Name, named } from '../parser/names';
import type { Element } from '../parser/nodes';
import { INPUT, LI, SCRIPT, TELLING } from '../parser/tags';

const CLASS = named('class');
const ID = named('id');

// With the class, and the id of an item, these are all that the host reads of most elements.
forEachName('data-line-number epub:type face hidden role style', (name: Name): void => {
  name.kinds |= TELLING;
});

/** A class list, whose characters follow it. */
@unmanaged
class KnownClasses {
  traits!: u32;
  bytes!: usize;
}

const SLOTS: u32 = 2048;
const SLOT_BYTES: usize = 128;
const known = memory.data((SLOTS * SLOT_BYTES) as i32, 8);

export function traitsOf(element: Element): u32 {
  const name = element.name as Name;
  if (name.traits === 0) name.traits = traitsOfName(name);
  const list = element.attributes;
  if (!list || (name.traits & Trait.Hidden && name !== SCRIPT)) return name.traits;
  let classes: Attribute | null = null;
  let isTelling = name === INPUT || name === SCRIPT;
  for (let place = 0; place < list.count; place++) {
    const attribute = attributeAt(list, place);
    if (attribute.name === CLASS) classes = attribute;
    if (attribute.name.kinds & TELLING || (attribute.name === ID && name === LI)) isTelling = true;
  }
  if (isTelling) return name.traits | traitsOfElement(name, list);
  return classes ? name.traits | traitsOfClasses(classes, name, list) : name.traits;
}

/** The answers outlive the page, since a site's pages repeat their classes. */
function traitsOfClasses(classes: Attribute, name: Name, list: AttributeList): u32 {
  const bytes = classes.end - classes.start;
  if (offsetof<KnownClasses>() + bytes > SLOT_BYTES) return traitsOfElement(name, list);
  const address = known + (hashOf(CLASS, classes.start, classes.end) % SLOTS) * SLOT_BYTES;
  const slot = changetype<KnownClasses>(address);
  const chars = address + offsetof<KnownClasses>();
  if (slot.bytes !== bytes || !areSame(chars, classes.start, bytes)) {
    slot.traits = traitsOfElement(name, list);
    slot.bytes = bytes;
    memory.copy(chars, classes.start, bytes);
  }
  return slot.traits;
}
