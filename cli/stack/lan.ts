import { networkInterfaces } from 'node:os';

/** Home routers first: 172.x is more often a container bridge, and the rest a VPN. */
const LIKELY = [/^192\.168\./, /^10\./, /^172\./, /^(?!169\.254\.)/];

/** The address at which a phone on the same network most likely reaches this computer. */
export function lanAddress(interfaces = networkInterfaces()): string | undefined {
  const addresses = Object.values(interfaces)
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  return LIKELY.flatMap((pattern) => addresses.filter((address) => pattern.test(address)))[0];
}
