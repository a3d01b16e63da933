/** The plain part of index.html, which works when nothing else does. */
const status = document.getElementById('status') as HTMLElement

export function showGame(): void {
  // The page itself reports a style sheet that failed, and that must stay in view.
  status.hidden = status.role !== 'alert'
}

export function showFailure(error: unknown): void {
  const [heading, cause] = status.children
  heading.textContent = status.hidden ? 'Lantern Run has stopped' : 'Lantern Run cannot start'
  cause.textContent = error instanceof Error ? error.message : String(error)
  status.role = 'alert'
  status.hidden = false
  console.error(error)
}
