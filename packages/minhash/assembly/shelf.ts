// Sketches with a hash table for each band. An instance holds one shelf, laid out as:
//
//   query | its links | records… | tables | matches
//
// A record is a sketch's minima, padded with zeros to whole vectors, then a stamp, then for each band a
// link to the sketch before it with the same band. A link is a slot plus one, or 0. A table's bucket is
// one cache line: eight hashes, then the link to the latest sketch with each. Growing leaves the
// records where they are, and only builds the tables again further on.

const BUCKET_BYTES: usize = 64;
const LINK_OFFSET: usize = 32;
/** Of a bucket's eight places, how many are taken on average when the shelf is full. */
const MOST_LOAD: u32 = 6;
const FIRST_CAPACITY: u32 = 256;
/** Up to this, spare room costs less than building the tables more often. */
const SMALL: u32 = 16384;
const PAGE_BITS: usize = 16;
const GOLDEN_GAMMA: u32 = 0x9e3779b9;

let hashCount: u32 = 0;
let bands: u32 = 0;
let rows: u32 = 0;
let mostBytes: u64 = 0;
let minimaBytes: usize = 0;
let recordBytes: usize = 0;

let queryLinks: usize = 0;
let records: usize = 0;
let tables: usize = 0;
let matches: usize = 0;

let size: u32 = 0;
let capacity: u32 = 0;
let bucketsInTable: u32 = 0;
/** A record has the current stamp if this query has already compared it. */
let stamp: u64 = 0;

/** The caller writes each sketch at address 0 before it calls the functions below. */
export function openShelf(hashes: u32, bandCount: u32, rowCount: u32, byteLimit: u32): bool {
  hashCount = hashes;
  bands = bandCount;
  rows = rowCount;
  mostBytes = byteLimit;
  minimaBytes = (4 * hashes + 15) & ~15;
  recordBytes = minimaBytes + 8 + 4 * bands;
  queryLinks = minimaBytes;
  records = queryLinks + 4 * bands;
  return makeRoom(FIRST_CAPACITY);
}

export function recordAt(slot: u32): usize {
  return records + slot * recordBytes;
}

/** Where the last search left its slots, each with its count of agreements. */
export function matchesAt(): usize {
  return matches;
}

/** Returns false if the shelf is full. */
export function addSketch(): bool {
  if (size === capacity && !makeRoom(capacity * (capacity < SMALL ? 4 : 2))) return false;
  const record = recordAt(size);
  memory.copy(record, 0, minimaBytes);
  store<u64>(record + minimaBytes, 0);
  enter(size++);
  return true;
}

/** Finds the sketches that share a band with the query and agree with it often enough. Returns how many. */
export function findCandidates(leastAgreements: u32): u32 {
  // Each step is done for all bands before the next, so that the waits for memory overlap.
  hashBands(0, queryLinks);
  for (let band: u32 = 0, at = queryLinks; band < bands; band++, at += 4) {
    store<u32>(at, load<u32>(inline.always(placeOf(band, load<u32>(at))), LINK_OFFSET));
  }
  stamp++;
  let count: u32 = 0;
  for (let at: usize = 0; at < 4 * bands; at += 4) {
    for (let link = load<u32>(queryLinks + at); link !== 0; ) {
      const stampAt = inline.always(recordAt(link - 1)) + minimaBytes;
      if (load<u64>(stampAt) !== stamp) count = compare(link - 1, leastAgreements, count);
      store<u64>(stampAt, stamp);
      link = load<u32>(stampAt + at, 8);
    }
  }
  return count;
}

/** Finds all the sketches that agree with the query often enough. Returns how many. */
export function findAgreeing(leastAgreements: u32): u32 {
  let count: u32 = 0;
  for (let slot: u32 = 0; slot < size; slot++) count = compare(slot, leastAgreements, count);
  return count;
}

/** Appends the slot to `count` matches if it is one, and returns their new count. */
function compare(slot: u32, leastAgreements: u32, count: u32): u32 {
  const record = recordAt(slot);
  let sums = i32x4.splat(0);
  for (let at: usize = 0; at < minimaBytes; at += 16) {
    sums = i32x4.sub(sums, i32x4.eq(v128.load(at), v128.load(record + at)));
  }
  const left = i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
  const right = i32x4.extract_lane(sums, 2) + i32x4.extract_lane(sums, 3);
  const padding = <u32>(minimaBytes >> 2) - hashCount;
  const agreements = <u32>(left + right) - padding;
  store<u32>(matches + 8 * count, slot);
  store<u32>(matches + 8 * count, agreements, 4);
  return count + <u32>(agreements >= leastAgreements);
}

/** No hash is 0, which marks a free place. */
function hashBands(minima: usize, to: usize): void {
  const bandBytes = 4 * rows;
  for (const end = to + 4 * bands; to < end; to += 4) {
    let hash: u32 = 0;
    for (const bandEnd = minima + bandBytes; minima < bandEnd; minima += 4) {
      hash = (hash ^ load<u32>(minima)) * GOLDEN_GAMMA;
    }
    store<u32>(to, max<u32>(hash, 1));
  }
}

/** The address of a hash in its band's table, or of the free place that it would take. */
function placeOf(band: u32, hash: u32): usize {
  const table = tables + band * bucketsInTable * BUCKET_BYTES;
  const wanted = i32x4.splat(hash);
  let index = <u32>((<u64>hash * bucketsInTable) >> 32);
  let bucket: usize;
  let places: i32;
  do {
    bucket = table + index * BUCKET_BYTES;
    places =
      equalOrFree(v128.load(bucket), wanted) | (equalOrFree(v128.load(bucket, 16), wanted) << 4);
    index = select<u32>(0, index + 1, index + 1 === bucketsInTable);
  } while (places === 0);
  return bucket + 4 * ctz(places);
}

function equalOrFree(hashes: v128, wanted: v128): i32 {
  return i32x4.bitmask(v128.or(i32x4.eq(hashes, wanted), i32x4.eq(hashes, i32x4.splat(0))));
}

/** Puts a record in every band's table. */
function enter(slot: u32): void {
  const links = recordAt(slot) + minimaBytes + 8;
  hashBands(recordAt(slot), links);
  for (let band: u32 = 0, at = links; band < bands; band++, at += 4) {
    const place = inline.always(placeOf(band, load<u32>(at)));
    store<u32>(place, load<u32>(at));
    store<u32>(at, load<u32>(place, LINK_OFFSET));
    store<u32>(place, slot + 1, LINK_OFFSET);
  }
}

function makeRoom(sketches: u32): bool {
  const buckets = sketches / MOST_LOAD + 1;
  const tablesAt = ((<u64>records + <u64>sketches * recordBytes) / BUCKET_BYTES + 1) * BUCKET_BYTES;
  const tablesEnd = tablesAt + <u64>bands * buckets * BUCKET_BYTES;
  const end = tablesEnd + 8 * <u64>sketches;
  if (end > mostBytes) return false;
  if (memory.grow(<i32>(end >> PAGE_BITS) + 1 - memory.size()) < 0) return false;
  capacity = sketches;
  bucketsInTable = buckets;
  tables = <usize>tablesAt;
  matches = <usize>tablesEnd;
  memory.fill(tables, 0, matches - tables);
  for (let slot: u32 = 0; slot < size; slot++) enter(slot);
  return true;
}
