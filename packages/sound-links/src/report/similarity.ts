// The three measures of Davison (2000), as Knopke (2004) applied them to sound links.
import { cosine, overlap, TfIdf, termProbability } from '@weblode/tfidf';
import { allTermsOf, type LinkDocument } from '../links/describe.js';

/** Each lies in [0, 1]: 1 for equal texts, 0 when they share no term or one is empty. */
export interface Similarities {
  cosine: number;
  probability: number;
  overlap: number;
}

/** Mean similarities of the name to the other fields. */
export type NameAgreement = Record<'anchor' | 'around' | 'both', Similarities>;

/** Mean similarities of each field to its whole document. */
export type FieldAgreement = Record<keyof LinkDocument, Similarities>;

export type Part = (document: LinkDocument) => readonly string[];

const name: Part = (document) => document.name;
const anchor: Part = (document) => document.anchor;
const around: Part = (document) => document.around;
const both: Part = (document) => [...document.anchor, ...document.around];

/** Weights of `ln(f + 1) · ln((N + 1) / D)`, where a document holds a term if any field does. */
export function weightsOf(documents: readonly LinkDocument[]): TfIdf {
  const weights = new TfIdf({ tf: 'log1p', idf: 'plus-one' });
  for (const document of documents) weights.add(allTermsOf(document));
  return weights;
}

/** How well the words on pages agree with the names of their files. All 0 for no documents. */
export function compareFields(documents: readonly LinkDocument[]): NameAgreement {
  return nameAgreement(documents, weightsOf(documents));
}

export function nameAgreement(documents: readonly LinkDocument[], weights: TfIdf): NameAgreement {
  const to = (text: Part): Similarities => mean(documents, weights, name, text);
  return { anchor: to(anchor), around: to(around), both: to(both) };
}

export function fieldAgreement(documents: readonly LinkDocument[], weights: TfIdf): FieldAgreement {
  const of = (query: Part): Similarities => mean(documents, weights, query, allTermsOf);
  return { name: of(name), anchor: of(anchor), around: of(around) };
}

function mean(
  documents: readonly LinkDocument[],
  weights: TfIdf,
  queryOf: Part,
  textOf: Part,
): Similarities {
  const sum = { cosine: 0, probability: 0, overlap: 0 };
  for (const document of documents) {
    const query = queryOf(document);
    const text = textOf(document);
    sum.cosine += cosine(weights.vector(query), weights.vector(text));
    sum.probability += termProbability(query, text);
    sum.overlap += overlap(query, text);
  }
  const count = documents.length || 1;
  return {
    cosine: sum.cosine / count,
    probability: sum.probability / count,
    overlap: sum.overlap / count,
  };
}
