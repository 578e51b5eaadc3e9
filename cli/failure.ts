/** A problem that the user can fix. The command line prints its message, with no stack trace, and exits 1. */
export class Failure extends Error {
  override name = 'Failure';
}

export const reason = (error: unknown) => (error instanceof Error ? error.message : String(error));
