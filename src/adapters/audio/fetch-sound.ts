export const UNDECODABLE = 'it is not audio that this browser can decode'

/** A failure's message is its cause, worded to follow the file's name. */
export async function fetchSound(url: string, signal: AbortSignal): Promise<Response> {
  const response = await fetch(url, { signal }).catch(() => {
    throw new Error('it could not be fetched')
  })
  if (!response.ok) throw new Error(`the server answered ${response.status}`)
  return response
}
