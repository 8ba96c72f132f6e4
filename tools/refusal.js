/** Something the person at the keyboard can put right. It is shown without a stack trace. */
export class Refusal extends Error {}

/**
 * Runs a command-line tool.
 * @param {() => void | Promise<void>} main
 */
export async function run(main) {
  try {
    await main();
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    if (!(error instanceof Refusal) && !code?.startsWith("ERR_PARSE_ARGS")) throw error;
    console.error(message);
    process.exitCode = 1;
  }
}
