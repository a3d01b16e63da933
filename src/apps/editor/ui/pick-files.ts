/** Opens the system's file chooser. `take` is not called if it is closed with none. */
export function pickFiles(options: { multiple?: boolean; accept?: string }, take: (files: File[]) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options })
  input.onchange = () => input.files?.length && take([...input.files])
  input.click()
}
