import getPort from 'get-port';

const NAMES = ['hosting', 'auth', 'firestore', 'functions', 'hub', 'websocket', 'eventarc', 'tasks'] as const;

export type Ports = Record<(typeof NAMES)[number], number>;

/** A port for each emulator: the preferred one where it is free, and otherwise any. */
export async function choosePorts(preferred: Partial<Ports>): Promise<Ports> {
  const ports: Partial<Ports> = {};
  for (const name of NAMES) ports[name] = await getPort({ port: preferred[name], host: '127.0.0.1' });
  return ports as Ports;
}
