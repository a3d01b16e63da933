import '@fontsource/oxanium/latin-400.css'
import '@fontsource/oxanium/latin-600.css'
import '@fontsource/oxanium/latin-700.css'

/** Text on the canvas is painted once, so its font must be there first. Without it, the system's font serves. */
export async function loadFonts(): Promise<void> {
  await Promise.allSettled([400, 600, 700].map((weight) => document.fonts.load(`${weight} 1em Oxanium`)))
}
