import { mapOfTopics } from '@weblode/reports/topic-map';
import { type CSSProperties, type ReactNode, useMemo } from 'react';
import type { Topic } from '../../api/types.js';
import { addressOf } from '../../navigation/address.js';
import { counted } from '../../text/format.js';

/** The list beside it stands in for it at the keyboard. */
export function TopicMap({ topics, chosen }: { topics: Topic[]; chosen: number }): ReactNode {
  const { box, discs } = useMemo(() => mapOfTopics(topics), [topics]);
  return (
    <figure className="card stack topic-map">
      <svg viewBox={box} aria-label="Map of the topics">
        {discs.map(
          ({ topic: { topic, name, size }, hue, x, y, radius, dots, caption, fontSize }) => (
            <a
              key={topic}
              href={addressOf('topics', { topic })}
              tabIndex={-1}
              aria-current={topic === chosen || undefined}
              style={{ '--hue': hue } as CSSProperties}
            >
              <title>{`${name} (${counted(size, 'document')})`}</title>
              <circle className="disc" cx={x} cy={y} r={radius} />
              <path d={dots.path} strokeWidth={dots.width} />
              {caption.map((line) => (
                <text key={line.y} x={x} y={line.y} fontSize={fontSize}>
                  {line.text}
                </text>
              ))}
            </a>
          ),
        )}
      </svg>
      <figcaption className="quiet small">
        A disc’s area is its share of the documents, and like topics lie together. Choose one for
        its documents.
      </figcaption>
    </figure>
  );
}
