import { type LookupAddress, type LookupOptions, lookup } from 'node:dns';
import { BlockList, isIP, type LookupFunction } from 'node:net';
import { FetchFailure } from './failure.js';

// The blocks that IANA's special-purpose registries mark as not globally reachable, and multicast.
const PRIVATE_V4 = [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.0.2.0/24',
  '192.88.99.0/24',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '198.51.100.0/24',
  '203.0.113.0/24',
  '224.0.0.0/3',
];
const PRIVATE_V6 = ['2001::/23', '2001:db8::/32', '3fff::/20'];
/** Global unicast, and the two prefixes under which IPv6 carries an IPv4 address. */
const ROUTABLE_V6 = ['2000::/3', '::ffff:0:0/96', '64:ff9b::/96'];

let lists: { blocked: BlockList; routable: BlockList } | undefined;

/**
 * Whether an IP address is anything but public: private, loopback, link-local, multicast or
 * reserved. An IPv4 address inside an IPv6 one (mapped, NAT64, 6to4) is judged as itself. Text
 * that is not an address counts as private.
 */
export function isPrivateAddress(address: string): boolean {
  lists ??= {
    blocked: listOf([...PRIVATE_V4, ...PRIVATE_V4.flatMap(insideV6), ...PRIVATE_V6]),
    routable: listOf(ROUTABLE_V6),
  };
  const family = isIP(address);
  if (family === 4) return lists.blocked.check(address, 'ipv4');
  if (family === 0) return true;
  return !lists.routable.check(address, 'ipv6') || lists.blocked.check(address, 'ipv6');
}

/** For the `hostname` of a parsed URL, in which every spelling of an address is already one. */
export function isLoopbackHost(hostname: string): boolean {
  return /^(?:127(?:\.\d+){3}|\[::1\]|(?:.+\.)?localhost\.?)$/.test(hostname);
}

/** A socket's own lookup, so that the addresses judged are the ones that it connects to. */
export function lookUpPublic(
  hostname: string,
  options: LookupOptions,
  done: Parameters<LookupFunction>[2],
): void {
  lookup(hostname, { ...options, all: true }, (error, found: LookupAddress[]) => {
    if (error) return done(error, []);
    const allowed = found.filter(({ address }) => !isPrivateAddress(address));
    if (allowed.length === 0) return done(refusalOf(hostname), []);
    return options.all ? done(null, allowed) : done(null, allowed[0].address, allowed[0].family);
  });
}

/** Sockets do not look up a literal address, and behind a proxy they do not look up the host. */
export async function assertPublic(
  hostname: string,
  { resolve }: { resolve: boolean },
): Promise<void> {
  const bare = hostname.replace(/^\[|\]$/g, '');
  if (isIP(bare) !== 0) {
    if (isPrivateAddress(bare)) throw refusalOf(hostname);
  } else if (resolve) {
    await new Promise<void>((pass, fail) =>
      lookUpPublic(bare, {}, (error) => (error ? fail(error) : pass())),
    );
  }
}

function refusalOf(hostname: string): FetchFailure {
  return new FetchFailure('private-address', `${hostname} is not a public address`);
}

function insideV6(block: string): string[] {
  const [address, bits] = block.split('/');
  const hex = Buffer.from(address.split('.').map(Number)).toString('hex');
  return [
    `64:ff9b::${address}/${96 + Number(bits)}`,
    `2002:${hex.slice(0, 4)}:${hex.slice(4)}::/${16 + Number(bits)}`,
  ];
}

function listOf(blocks: string[]): BlockList {
  const list = new BlockList();
  for (const [address, bits] of blocks.map((block) => block.split('/'))) {
    list.addSubnet(address, Number(bits), isIP(address) === 4 ? 'ipv4' : 'ipv6');
  }
  return list;
}
