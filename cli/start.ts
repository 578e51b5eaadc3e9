import { startStack } from './stack/stack';

export async function start(): Promise<void> {
  const stack = await startStack({ port: process.env.PORT ? Number(process.env.PORT) : undefined });
  console.log(`Parlour is ready at ${stack.url}`);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stack.stop());
}
