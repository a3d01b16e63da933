/** The plain part of index.html, which works when nothing else does. */
const status = document.getElementById('status') as HTMLElement

export function showGame(): void {
  status.hidden = true
}

export function showFailure(error: unknown): void {
  const [heading, cause] = status.children
  heading.textContent = status.hidden ? 'Lantern Run has stopped' : 'Lantern Run cannot start'
  cause.textContent = error instanceof Error ? error.message : String(error)
  status.role = 'alert'
  status.hidden = false
  console.error(error)
}
