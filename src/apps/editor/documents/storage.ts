import type * as z from 'zod/mini'

export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>

export function keysOf(store: Store): string[] {
  return Array.from({ length: store.length }, (_, index) => store.key(index) ?? '')
}

/** Undefined for what is missing or damaged. */
export function readStored<Value>(store: Store, key: string, schema: z.ZodMiniType<Value>): Value | undefined {
  try {
    return schema.safeParse(JSON.parse(store.getItem(key) ?? 'null')).data
  } catch {
    return undefined
  }
}
