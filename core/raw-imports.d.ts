/** Vite gives a level file's text to whatever imports it like this. */
declare module '*.tumble-levels?raw' {
  const text: string;
  export default text;
}

declare module '*.py?raw' {
  const text: string;
  export default text;
}
