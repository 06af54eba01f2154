/** Sets a key as the newest, and forgets the oldest tenth once there are more than `limit`. */
export function remember<Key, Value>(
  map: Map<Key, Value>,
  key: Key,
  value: Value,
  limit: number,
): void {
  map.delete(key);
  map.set(key, value);
  if (map.size <= limit) return;
  for (const oldest of map.keys()) {
    if (map.size <= 0.9 * limit) return;
    map.delete(oldest);
  }
}
