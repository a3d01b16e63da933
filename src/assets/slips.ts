/** "Player2" beside "Player", or "RaiderB" beside "RaiderA", is one of a series and no slip. */
export function isSlip(name: string, close: string | undefined): boolean {
  if (close === undefined) return false
  if (name.toLowerCase() === close.toLowerCase()) return true
  const stem = (text: string): string => text.replace(/[-_. ]?(\d+|[A-Z])$|[-_. ].$/, '')
  return name.length > 3 && stem(name) !== stem(close)
}
