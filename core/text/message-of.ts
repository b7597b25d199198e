/** What a `catch` has caught, in words. */
export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
