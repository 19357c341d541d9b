import { BlockList, isIP } from 'node:net';

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 4 ? 'ipv4' : 'ipv6');

/** An address, or a range such as `203.0.113.0/24`. */
export function isAddressOrRange(text: string): boolean {
  const [address = '', prefix, ...extra] = text.split('/');
  if (isIP(address) === 0 || address.includes('%') || extra.length > 0) return false;
  const bits = familyOf(address) === 'ipv4' ? 32 : 128;
  return prefix === undefined || (/^\d{1,3}$/.test(prefix) && Number(prefix) <= bits);
}

export function isInRanges(ip: string, ranges: string[]): boolean {
  const list = new BlockList();
  for (const range of ranges) {
    const [address = '', prefix] = range.split('/');
    if (prefix === undefined) list.addAddress(address, familyOf(address));
    else list.addSubnet(address, Number(prefix), familyOf(address));
  }
  return isIP(ip) !== 0 && list.check(ip, familyOf(ip));
}
