/** Names come from files, and must not be able to add a line or drive the terminal. */
export function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, ' ');
}
