import ipaddr from 'ipaddr.js';

/** Where an IPv6 address of each kind carries an IPv4 one: mapped, NAT64 and 6to4. */
const IPV4_OFFSETS = { '::ffff:0:0/96': 12, '64:ff9b::/96': 12, '2002::/16': 2 };

/**
 * Whether an IP address is anything but public: private, loopback, link-local, multicast or
 * reserved. An IPv4 address inside an IPv6 one is judged as itself. Text that is not an address
 * counts as private.
 */
export function isPrivateAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return true;
  const parsed = ipaddr.parse(address);
  if (parsed.kind() === 'ipv4') return parsed.range() !== 'unicast';
  const isIn = (block: string): boolean => parsed.match(ipaddr.parseCIDR(block));
  const [, at] = Object.entries(IPV4_OFFSETS).find(([block]) => isIn(block)) ?? [];
  if (at === undefined) return !isIn('2000::/3') || parsed.range() !== 'unicast';
  return ipaddr.fromByteArray(parsed.toByteArray().slice(at, at + 4)).range() !== 'unicast';
}

/** For the `hostname` of a parsed URL, in which every spelling of an address is already one. */
export function isLoopbackHost(hostname: string): boolean {
  return /^(?:127(?:\.\d+){3}|\[::1\]|(?:.+\.)?localhost\.?)$/.test(hostname);
}
