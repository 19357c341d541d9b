import { messageOf, SetupError } from '../platform/errors';

/** What the operator can mend: a setting, an argument, or a path that the system refuses. */
function isForOperator(error: unknown): boolean {
  if (error instanceof SetupError) return true;
  const { code, syscall } = error as NodeJS.ErrnoException;
  return syscall !== undefined || String(code).startsWith('ERR_PARSE_ARGS');
}

/** Ends with the code that `main` answers, or with 2 when it could not do its job. */
export async function runProgram(main: () => Promise<number>): Promise<void> {
  try {
    process.exitCode = await main();
  } catch (error) {
    console.error(isForOperator(error) ? messageOf(error) : error);
    process.exitCode = 2;
  }
}
