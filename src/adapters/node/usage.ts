/** A mistake on the command line. It is printed with the command's usage, and the exit code is 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError'
}

/** The command was right but cannot be carried out. Only the message is printed, and the exit code is 1. */
export class CommandError extends Error {
  override readonly name = 'CommandError'
}
