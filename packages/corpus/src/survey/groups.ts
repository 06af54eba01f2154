import type { Group } from '../mining/groups.js';
import { sectionsOf } from './sections.js';

export interface Member {
  id: string;
  label: string | null;
}

export interface SelectableGroup extends Group {
  /** Picks the group's documents in any other command. */
  selector: string;
}

export interface Grouping {
  by: 'label' | 'section';
  /** Largest first. */
  groups: SelectableGroup[];
}

/** By label if the labels tell any documents apart, else by section. */
export function groupDocuments(documents: readonly Member[]): Grouping {
  const labelled = new Map<string, string[]>();
  for (const { id, label } of documents) {
    if (label === null) continue;
    const ids = labelled.get(label) ?? [];
    labelled.set(label, ids);
    ids.push(id);
  }
  const labels = Array.from(labelled, ([name, ids]) => ({ name, ids, selector: `label:${name}` }))
    .filter(({ ids }) => ids.length < documents.length)
    .sort((a, b) => b.ids.length - a.ids.length);
  if (labels.length > 0) return { by: 'label', groups: labels };

  const sections = sectionsOf(documents.map(({ id }) => id));
  const groups = sections.map(({ name, ids, prefix }) => ({
    name,
    ids,
    selector: `url:${prefix}*`,
  }));
  return { by: 'section', groups };
}
