import { expect, test } from 'vitest';
import { isPrivateAddress } from './private-addresses.js';

const each = (text) => test.each(text.trim().split(/\s+/));

each(`
  0.0.0.0 10.255.255.255 100.64.0.1 127.0.0.1 169.254.0.1 172.16.0.0 172.31.255.255 192.168.1.1
  224.0.0.1 255.255.255.255 :: ::1 fc00::1 fe80::1 ff02::1 ::ffff:10.0.0.1 ::ffff:7f00:1 ::10.0.0.1
  64:ff9b::10.0.0.1 2002:c0a8:101:: 2001:db8::1 not-an-address
`)('%s is private', (address) => {
  expect(isPrivateAddress(address)).toBe(true);
});

each(`
  9.255.255.255 11.0.0.0 100.128.0.0 172.15.255.255 172.32.0.0 192.169.0.0 223.255.255.255
  2a00::1 ::ffff:11.0.0.1 64:ff9b::11.0.0.1 2002:b00:1::
`)('%s is public', (address) => {
  expect(isPrivateAddress(address)).toBe(false);
});
