import type { List, ListLevel } from '../../numbering/list-counter.js';
import type { XmlNode } from '../../package/xml-tree.js';
import { isOn } from '../namespaces.js';
import { valueAt } from './styles.js';

export type Lists = ReadonlyMap<string | undefined, List>;

interface Definition {
  readonly node: XmlNode;
  readonly counts: List['counts'];
}

const LEVEL_COUNT = 9;

/** The document's lists, by the `numId` that paragraphs use. */
export function readLists(root: XmlNode): Lists {
  const definitions = root.find('w:abstractNum').map((node) => ({ node, counts: [] }));
  const byId = new Map(
    definitions.map((entry) => [entry.node.attributes['w:abstractNumId'], entry]),
  );
  const byStyle = new Map(definitions.map((entry) => [valueAt(entry.node, 'w:styleLink'), entry]));
  const lists = new Map<string, List>();
  for (const use of root.find('w:num')) {
    const definition = byId.get(valueAt(use, 'w:abstractNumId'));
    if (!definition) continue;
    // A definition may only point to the list style that holds the levels.
    const style = valueAt(definition.node, 'w:numStyleLink');
    lists.set(
      use.attributes['w:numId'] ?? '',
      listOf(use, (style && byStyle.get(style)) || definition),
    );
  }
  return lists;
}

function listOf(use: XmlNode, { node, counts }: Definition): List {
  const levels = new Array<ListLevel | undefined>(LEVEL_COUNT).fill(undefined);
  for (const level of [...node.find('w:lvl'), ...use.find('w:lvl')]) {
    if (depthOf(level) in levels) levels[depthOf(level)] = levelOf(level);
  }
  const restarts = new Map<number, number>();
  for (const override of use.find('w:lvlOverride')) {
    const start = valueAt(override, 'w:startOverride');
    if (start) restarts.set(depthOf(override), Number(start) || 0);
  }
  return { levels, counts, restarts };
}

function depthOf({ attributes }: XmlNode): number {
  return Number(attributes['w:ilvl']);
}

function levelOf(level: XmlNode): ListLevel {
  return {
    start: Number(valueAt(level, 'w:start')) || 0,
    format: level.find('w:numFmt').at(-1)?.attributes['w:val'] ?? 'decimal',
    template: valueAt(level, 'w:lvlText') ?? '',
    isLegal: level.child('w:isLgl') !== undefined && isOn(valueAt(level, 'w:isLgl') ?? '1'),
    restartLimit: Number(valueAt(level, 'w:lvlRestart') ?? LEVEL_COUNT),
  };
}
