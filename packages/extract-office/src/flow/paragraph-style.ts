export interface ListPlace {
  readonly kind: 'ul' | 'ol';
  /** From 0. */
  readonly level: number;
  /** Whether the paragraph carries on the last item of that level. */
  readonly isContinued?: boolean;
}

export interface ParagraphStyle {
  /** From 1; levels past 6 become `h6`. */
  readonly heading?: number;
  readonly list?: ListPlace;
  /** The place that the name of its style implies. */
  readonly namedPlace?: ListPlace;
  /** An automatic number, such as `2.1`, to put before the text. */
  readonly label?: string;
  /** Whether it is a line of code. Neighbouring lines make one block. */
  readonly isCode?: boolean;
}

export function placeOf({ list, namedPlace }: ParagraphStyle): ListPlace | undefined {
  if (!list) return namedPlace?.isContinued ? namedPlace : undefined;
  return namedPlace && list.level === 0 ? { ...list, level: namedPlace.level } : list;
}
