import type { CompiledStory } from '../compiled.js'
import { globalsOf, type InkList, type InkObject, type InkStory } from '../inkjs.js'
import { itemsNamed, itemsOf, listOf } from '../values.js'
import type { Finder } from './finder.js'
import { DECIMAL, type Ledger, LIST, REFERENCE, type SavedValue, TARGET } from './state.js'

export type Renamed = (name: string) => string | undefined

export interface ValueReader {
  /** Undefined for a divert whose target has gone. */
  objectOf(value: SavedValue): InkObject | undefined
  /** Sets the story's variables. Gives what has no place, and tells `report` of each. */
  setVariables(saved: Ledger['variables'], report: (what: string) => void): Ledger['variables']
}

export const describeVariable = (name: string): string => `the variable "${name}"`

export function createValueReader(
  story: InkStory,
  { classes, create }: CompiledStory,
  finder: Finder,
  renamed: Renamed,
): ValueReader {
  const globals = globalsOf(story)
  const listValue = (items: readonly string[]): InkList => listOf(items, story, classes)

  /** By its whole name, as the pack renames it or its list, or as the only item of that name. */
  function itemNow(item: string): string | undefined {
    const [list, name] = item.split('.')
    const told = renamed(item) ?? renamed(name) ?? name
    for (const spelling of [item, `${renamed(list) ?? list}.${told}`, told]) {
      const items = itemsNamed(spelling, story)
      if (items.length === 1) return items[0]
    }
    return undefined
  }

  function objectOf(value: SavedValue): InkObject | undefined {
    if (typeof value !== 'object' || value === null) return create(value)
    if (value[0] === DECIMAL) return create(Number(value[1]), DECIMAL)
    if (value[0] === REFERENCE)
      return Object.assign(create(renamed(value[1]) ?? value[1], REFERENCE), { contextIndex: value[2] })
    if (value[0] === TARGET) {
      const path = finder.part(value[1])?.body?.path
      return path && create(path, TARGET)
    }
    const list = listValue(value[1].flatMap((item) => itemNow(item) ?? []))
    const origins = value[2].map((name) => renamed(name) ?? name)
    list.SetInitialOriginNames(origins.filter((name) => story.listDefinitions?.TryListGetDefinition(name, null).exists))
    return create(list, LIST)
  }

  const setVariables: ValueReader['setVariables'] = (variables, report) =>
    variables.flatMap((entry): Ledger['variables'] => {
      const [saved, value, extra] = entry
      const name = globals.has(saved) ? saved : (renamed(saved) ?? saved)
      const object = globals.has(name) && objectOf(value)
      if (!object) {
        report(`${globals.has(name) ? 'the target of ' : ''}${describeVariable(saved)}`)
        return [entry]
      }
      const [others, own] = [globals.get(name), object] as { value?: unknown }[]
      if (extra && others.value instanceof Map)
        own.value = listValue([others, own].flatMap((list) => itemsOf(list.value as InkList)))
      const items = Array.isArray(value) && value[0] === LIST ? (value[1] as string[]) : []
      const missing = items.filter((item) => !itemNow(item))
      if (!extra || missing.length < items.length) globals.set(name, object)
      for (const item of missing) report(`the list item "${item}"`)
      return missing.length > 0 ? [[name, [LIST, missing, []], true]] : []
    })

  return { objectOf, setVariables }
}
