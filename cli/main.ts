import { program } from 'commander';

program.name('parlour').description('Four games to play with friends or bots.').showHelpAfterError();

// Each command loads its own code, so that none pays for another's.
program
  .command('start')
  .description('run Parlour on this computer')
  .action(async () => (await import('./start')).start());

await program.parseAsync();
