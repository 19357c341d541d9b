import { runProgram } from './run-program';

const USAGE = `Usage: rubrica <command>

  serve [--role web|worker]           Serve the whole product on one port, or a half of it
  verify FILE [--trust PEM] [--json]  Check a signed PDF or an evidence ZIP, offline
  trust import [FILE|ZIP|URL]         Install certificate authorities: SAT's, with no argument
  trust list                          Show them
  trust remove FINGERPRINT            Remove one
  billing plans|list|requests         Check the plans; show usage, or the requests to grant
  billing grant|revoke|sync           Change a company's plan: see docs/billing.md
  remotes publish DIR [--percent N]   Release a remote to a running server
  remotes rollback|enable|disable NAME
  remotes list                        Show them. "rubrica remotes" names the other actions
  flags set NAME on|off|default       Change a flag on a running server
  flags list                          Show them
  backup FILE                         Copy the whole installation, while it runs
  restore FILE [--check]              Load a backup into an empty one, or only check it
  secret rotate, seal rotate          Change RUBRICA_SECRET, or the keys of the seal
  mail test ADDRESS                   Try the mail settings
  users reset EMAIL                   Recover a lost password or second factor

Settings come from the environment or a .env file: see docs/operating.md.`;

// Each is loaded only when asked for, so that `verify` starts no database.
const COMMANDS: Record<string, (args: string[]) => Promise<number>> = {
  serve: async (args) => (await import('./serve')).serve(args),
  verify: async (args) => (await import('./verify')).verify(args),
  trust: async (args) => (await import('./trust')).trust(args),
  billing: async (args) => (await import('./billing')).billing(args),
  remotes: async (args) => (await import('./remotes')).remotes(args),
  flags: async (args) => (await import('./flags')).flags(args),
  backup: async (args) => (await import('./backup')).backup(args),
  restore: async (args) => (await import('./backup')).restore(args),
  secret: async (args) => (await import('./rotate')).secret(args),
  seal: async (args) => (await import('./rotate')).seal(args),
  mail: async (args) => (await import('./mail-test')).mailTest(args),
  users: async (args) => (await import('./users')).users(args),
};

await runProgram(async () => {
  const [name = 'help', ...args] = process.argv.slice(2);
  if ([name, ...args].some((word) => word === '--help' || word === '-h') || name === 'help') {
    console.log(USAGE);
    return 0;
  }
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (command) return command(args);
  console.error(`Unknown command: ${name}\n\n${USAGE}`);
  return 2;
});
