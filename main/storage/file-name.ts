/** For a name that comes from the page, which must not be able to lead to another folder. */
export const safeFileName = (name: string): string =>
  name.replace(/[\p{Cc}/\\:*?"<>|]|^\.*$/gu, '_').slice(0, 60);
