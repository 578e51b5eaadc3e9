import { program } from 'commander';
import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inRoot } from '@/cli/root';

const names = readdirSync(inRoot('bench'))
  .filter((file) => file.endsWith('.ts') && file !== 'main.ts')
  .map((file) => file.replace(/\.ts$/, ''));

/** One line for each figure, named by its path through the result. */
function lines(value: unknown, path: string[] = []): string[] {
  const isList = Array.isArray(value) && value.every((item) => typeof item !== 'object');
  if (typeof value !== 'object' || value === null || isList) return [`${path.join('.')}: ${String(value)}`];
  return Object.entries(value).flatMap(([key, inner]) => lines(inner, [...path, key]));
}

program
  .name('npm run -s bench --')
  .argument('[name]', `one of: ${names.join(', ')}`)
  .option('--json', 'print the result as JSON')
  .action(async (name: string | undefined, { json }: { json?: boolean }) => {
    if (!name || !names.includes(name)) {
      program.error(
        `${name ? `There is no benchmark "${name}".` : 'Name a benchmark.'} Choose from: ${names.join(', ')}.`,
      );
    }
    // Standard output holds the result alone, whatever the code under measurement logs.
    const print = process.stdout.write.bind(process.stdout);
    process.stdout.write = process.stderr.write.bind(process.stderr);
    const benchmark: { default(): Promise<object> } = await import(pathToFileURL(inRoot('bench', `${name}.ts`)).href);
    const result = await benchmark.default();
    // The SDKs keep idle connections open, which would hold the process for a minute more.
    print(`${json ? JSON.stringify(result, null, 2) : lines(result).join('\n')}\n`, () => process.exit());
  });

await program.parseAsync();
