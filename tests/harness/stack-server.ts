import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

type Answer = [status: number, body: object | Buffer];

/** A loopback server that stands in for a web service until the test ends. */
export async function localService(answer: (request: IncomingMessage, origin: string) => Answer) {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url!);
    const [status, body] = answer(request, origin);
    response.writeHead(status).end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  onTestFinished(() => server.close().closeAllConnections());
  return { origin, requests };
}
