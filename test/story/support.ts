import { inkSource } from 'cradl/ink/source'

export const readerOf = (files) => (path) => {
  if (!(path in files)) throw new Error(`${path} does not exist`)
  return files[path]
}

/** A story's state, with the functions that it may call and the changes that it has reported. */
export function storyOf(source, { seed = 1, functions = {}, engine = inkSource, path = 'main.ink' } = {}) {
  const files = typeof source === 'string' ? { [path]: source } : source
  const changes = []
  const story = engine.compile(path, readerOf(files)).createStory({
    seed,
    functionOf: (name) => functions[name],
    variableChanged: (name, value) => changes.push([name, value]),
  })
  return { ...story, changes }
}

export function linesOf(story, thread = 'a') {
  const lines = []
  for (let line = story.next(thread); line; line = story.next(thread)) if (line.text) lines.push(line.text)
  return lines
}

export function opened(source, options = {}) {
  const story = storyOf(source, options)
  story.open('a', options.knot)
  return story
}
