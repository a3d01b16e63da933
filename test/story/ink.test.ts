import { ink } from 'cradl/ink'
import { compileInk, inkSource } from 'cradl/ink/source'
import { build } from 'vite'
import { describe, expect, it, vi } from 'vitest'
import { linesOf, opened, readerOf, storyOf } from './support.js'

describe('reading ink', () => {
  const files = {
    'talk/main.ink':
      '\uFEFFINCLUDE parts\\the dock.ink // note\r\n/*\r\nINCLUDE no.ink\r\n*/\r\nCafé? # cue: a\r\n-> dock\r\n',
    'talk/parts/the dock.ink': '\uFEFFINCLUDE end.ink\r\n== dock\r\nDock.\r\n-> last\r\n= pier\r\nPier.\r\n-> END\r\n',
    'talk/end.ink': 'EXTERNAL bell()\n== last\nLast.\n~ bell()\n-> END\n',
  }
  const path = 'talk/main.ink'

  it('finds includes from the main file, past BOMs, CRLF and comments', () => {
    expect(inkSource.includesOf(files[path], path, path)).toEqual(['talk/parts/the dock.ink'])
    const part = 'talk/parts/the dock.ink'
    expect(inkSource.includesOf(files[part], part, path)).toEqual(['talk/end.ink'])
    const story = opened(files, { path, functions: { bell() {} } })
    expect(story.next('a')).toMatchObject({ text: 'Café?', tags: ['cue: a'] })
    expect(linesOf(story)).toEqual(['Dock.', 'Last.'])
  })

  it('reads decomposed accents as composed ones, but for the name of an included file', () => {
    const split = { 'main.ink': 'INCLUDE été.ink\n-> café', 'été.ink': '== café\nZoë: 한글 が\n-> END' }
    const saved = Object.entries(split).map((file) => file.map((text) => text.normalize('NFD')))
    expect(linesOf(opened(Object.fromEntries(saved)))).toEqual(['Zoë: 한글 が'])
  })

  it('keeps a variant of a Chinese character, which NFC would replace', () => {
    expect(linesOf(opened('\ufa19'))).toEqual(['\ufa19'])
  })

  it('knows knots and stitches', () => {
    const script = inkSource.compile(path, readerOf(files))
    expect(['dock', 'dock.pier', 'pier', 'constructor', ''].map(script.hasKnot)).toEqual([
      true,
      true,
      false,
      false,
      false,
    ])
    expect(script.outline().knots.toSorted()).toEqual(['dock', 'dock.pier', 'last'])
    expect(() => storyOf(files, { path }).open('a', 'pear')).toThrow('talk/main.ink: there is no knot "pear"')
  })

  it('keeps the file and line in the JSON that it compiles, and names the knot in JSON from elsewhere', () => {
    const json = compileInk(path, readerOf(files))
    expect(() => linesOf(opened(json, { engine: ink, path }))).toThrow(
      'talk/end.ink:4:1: the function "bell" is not bound',
    )
    const foreign = `\uFEFF${JSON.stringify({ ...JSON.parse(json), sourceMap: undefined })}`
    for (const engine of [ink, inkSource])
      expect(() => linesOf(opened(foreign, { engine, path: 'main.json' }))).toThrow('main.json: last: the function')
  })

  it.each([
    [{ 'main.ink': 'INCLUDE b.ink\nHi', 'b.ink': '== k\nOne\n-> nowhere' }, /^b.ink:3:1: Divert target not found/],
    [{ 'main.ink': 'Hi\nINCLUDE gone.ink\n' }, /^main.ink:2:1: Failed to load: 'gone.ink'. gone.ink does not exist/],
    [{ 'main.ink': 'INCLUDE main.ink\n' }, /^main.ink:1:1: Recursive INCLUDE/],
    [{ 'main.ink': 'Hi\n{ broken\n' }, /^main.ink:\d:1: /],
  ])('gives a fault its file and line', (source, message) => expect(() => storyOf(source)).toThrow(message))

  it('says what a wrong file is', () => {
    expect(() => storyOf('Hello', { engine: ink })).toThrow(/main.ink: this is ink source.*cradl\/ink\/source/)
    for (const text of ['{"levels":{}}', 'null', '{', '{"inkVersion":99,"root":[null]}'])
      expect(() => storyOf(text, { engine: ink, path: 'a.json' })).toThrow('a.json: this is not a compiled ink story')
  })

  it('tells 2.0 from 2, and leaves 1.05 and text alone, in stories and saves', () => {
    const source = 'VAR half = 1.0\n~ half = 2.0\nWell, 2.0 is {7 / 2.0} and {1.05}\n{7 / half}'
    const story = opened(source)
    expect(story.next('a').text).toBe('Well, 2.0 is 3.5 and 1.05')
    const restored = storyOf(source)
    restored.load(story.save())
    expect(linesOf(restored)).toEqual(['3.5'])
    const inklecate = '{"inkVersion":21,"root":[["ev",7,2.0,"/",1.05,"+","out","/ev","\\n","done",null],"done",null]}'
    expect(linesOf(opened(inklecate, { engine: ink }))).toEqual(['4.55'])
  })

  it('tells -2.0 from -2, in stories and saves', () => {
    const source = 'VAR n = -2.0\nVAR m = 1.5\n~ m = n\n{7 / n} {7 / m}\n{7 / n} {7 / m}'
    const story = opened(source)
    expect(story.next('a').text).toBe('-3.5 -3.5')
    const restored = storyOf(
      compileInk('main.ink', () => source),
      { engine: ink },
    )
    restored.load(story.save())
    expect(linesOf(restored)).toEqual(['-3.5 -3.5'])
  })

  it("reads Inky's export for the web", () => {
    const json = compileInk('main.ink', () => 'Hello.')
    const exported = `\uFEFFvar storyContent = ${json};\r\n`
    for (const engine of [ink, inkSource])
      expect(linesOf(opened(exported, { engine, path: 'a.js' }))).toEqual(['Hello.'])
    expect(compileInk('a.js', () => exported)).toBe(json)
  })

  it('reads the tags of ink 20, and keeps the console quiet', () => {
    const warn = vi.spyOn(console, 'warn')
    const json = '{"inkVersion":20,"root":[["^Hi. ",{"#":"id: hi"},"\\n","done",null],"done",null],"listDefs":{}}'
    expect(opened(json).next('a')).toEqual({ text: 'Hi.', tags: ['id: hi'] })
    const { tags, lines } = inkSource.compile('a.json', () => json).outline()
    expect([tags, lines]).toMatchObject([[{ text: 'id: hi', computed: false }], [{ text: 'Hi.', tags: ['id: hi'] }]])
    expect(warn).not.toHaveBeenCalled()
    warn.mockRestore()
  })

  it('refuses UTF-16', () => {
    expect(() => storyOf(Buffer.from('\uFEFFHello.', 'utf16le').toString())).toThrow(/main.ink: .*not UTF-8/)
  })

  it('bundles no compiler with cradl/ink', async () => {
    const lib = { entry: 'src/adapters/ink/index.ts', formats: ['es'] }
    const options = {
      configFile: false,
      publicDir: false,
      logLevel: 'silent',
      build: { lib, write: false, minify: false },
    }
    const [{ output }] = await build(options)
    expect(output[0].code).toContain('ran out of content')
    expect(output[0].code).not.toContain('Recursive INCLUDE')
  }, 60_000)
})

describe('threads', () => {
  const source = `VAR gold = 0
== shop
Welcome.
~ gold += 5
Buy?
* [Yes # id: yes] Sold. -> END
* [No] -> END
== radio
Gold {gold}.
Over.
-> END`

  it('keep their own places and share the variables', () => {
    const story = opened(source, { knot: 'shop' })
    story.open('b', 'radio')
    expect([story.next('a').text, story.next('a').text, story.next('b').text]).toEqual(['Welcome.', 'Buy?', 'Gold 5.'])
    expect(story.choices('a')).toMatchObject([
      { text: 'Yes', tags: ['id: yes'] },
      { text: 'No', tags: [] },
    ])
    expect(() => story.choose('a', 2)).toThrow('no choice 2')
    story.choose('a', 0)
    expect([linesOf(story), linesOf(story, 'b')]).toEqual([['Sold.'], ['Over.']])
    story.close('a')
    expect([story.next('a'), story.choices('a'), story.choicesAhead('a')]).toEqual([null, [], false])
  })

  it('are untouched by a state that cannot be read', () => {
    const story = opened(source, { knot: 'radio' })
    for (const state of [
      '',
      '{}',
      '{"version":1,"layouts":{},"ink":{}}',
      story.save().replace('"version":2', '"version":3'),
    ])
      expect(() => story.load(state)).toThrow('main.ink: its saved state cannot be read')
    expect(linesOf(story)).toEqual(['Gold 0.', 'Over.'])
  })

  it('shuffle by the seed, across a save too', () => {
    const dice = '- (top) {~a|b|c|d|e} {RANDOM(1, 1000)}\n{top < 8: -> top}'
    const whole = linesOf(opened(dice, { seed: 7 }))
    expect(linesOf(opened(dice, { seed: 8 }))).not.toEqual(whole)
    const story = opened(dice, { seed: 7 })
    const first = [story.next('a').text, story.next('a').text]
    const restored = storyOf(dice, { seed: 99 })
    restored.load(story.save())
    expect([...first, ...linesOf(restored)]).toEqual(whole)
  })

  it.each([
    ['a loop with no text', '- (again)\n~ n++\n-> again', /main.ink:[5-7]:1: the story runs on without end/],
    ['a line that never ends', '- (again)\nla <>\n-> again', /main.ink:[5-7]:1: the story runs on without end/],
    ['recursion', '~ deeper()\n-> END\n== function deeper\n~ deeper()', /main.ink:\d:1: the story runs on without end/],
    ['running out of content', 'Two.\n* {n > 0} Never -> END', /main.ink:6:1: ran out of content/],
    ['a bad sum', '{1 + RANDOM(5, 1)}\n-> END', /main.ink:5:1: RANDOM was called/],
  ])(
    'fail alone on %s, after the lines before it',
    (_, body, message) => {
      const story = opened(`VAR n = 0\n\n== bad\nOne.\n${body}\n== good\nFine {1 + 1}.\n-> END`, { knot: 'bad' })
      story.open('b', 'good')
      expect(story.next('a').text).toBe('One.')
      expect(() => story.next('a')).toThrow(message)
      expect(story.next('a')).toBeNull()
      expect(story.load(story.save())).toEqual([])
      expect(linesOf(story, 'b')).toEqual(['Fine 2.'])
    },
    60_000,
  )
})

describe('the host', () => {
  it('reads, writes and observes variables, lists included', () => {
    const story = opened('LIST bag = (map), key\nVAR name = "Jo"\nHi {name}, {bag}.\n~ name = "Al"\nBye.')
    expect([story.get('name'), story.get('bag'), story.get('patch')]).toEqual(['Jo', ['map'], undefined])
    story.set('bag', ['key', 'map'])
    expect(story.next('a').text).toBe('Hi Jo, map, key.')
    expect(story.changes).toEqual([['bag', ['map', 'key']]])
    story.next('a')
    expect(story.changes.at(-1)).toEqual(['name', 'Al'])
    expect(() => story.set('nam', 1)).toThrow('there is no variable "nam"')
    expect(() => story.set('name', {})).toThrow('"name" takes')
    expect(() => story.set('bag', ['rope'])).toThrow('no LIST has an item "rope"')
  })

  it('keeps to its own list, where two share the name of an item', () => {
    const story = opened(
      'LIST Mood = (calm), angry\nLIST Sea = calm, rough, angry\nVAR any = ()\n{Mood ? Mood.angry} {Sea ? Sea.calm}',
    )
    story.set('Mood', 'angry')
    story.set('Sea', ['calm'])
    expect(story.next('a').text).toBe('true true')
    expect(() => story.set('any', ['calm'])).toThrow(
      'several LISTs have an item "calm". Write "Mood.calm" or "Sea.calm"',
    )
    story.set('any', ['Mood.calm', 'rough'])
    story.set('any', story.get('any'))
    expect(story.save()).toContain('["Mood.calm","Sea.rough"]')
    expect(() => story.set('Mood', 3)).toThrow('"Mood" takes an item')
    expect(() => story.set('Mood', 'sad')).toThrow('no LIST has an item "sad"')
  })

  it("may return texts that are no list's items", () => {
    const functions = { bag: () => ['rope', 'key'], keys: () => ['key'] }
    const story = opened('LIST tools = key\nEXTERNAL bag()\nEXTERNAL keys()\n~ bag()\n{bag()} {keys() ? key}', {
      functions,
    })
    expect(linesOf(story)).toEqual(['rope, key true'])
  })

  it.each([
    '* {has()} [Open] -> END',
    '* {gold() == 7} [Open] -> END',
    '{has():\n* [Open] -> END\n}',
    '{gold() > 5:\n* [Open] -> END\n}',
  ])('sees choices ahead that a function guards: %s', (choice) => {
    const functions = { has: vi.fn(() => true), gold: vi.fn(() => 7) }
    const story = opened(`EXTERNAL has()\nEXTERNAL gold()\n-> k\n== k\nA door.\n${choice}`, { functions })
    story.next('a')
    expect(story.choicesAhead('a')).toBe(true)
    expect([linesOf(story), story.choices('a')[0].text]).toEqual([[], 'Open'])
    expect(functions.has.mock.calls.length + functions.gold.mock.calls.length).toBe(1)
  })

  it('may let an unbound function give its fallback, or else 0', () => {
    const script = inkSource.compile(
      'a.ink',
      () => 'EXTERNAL f()\nEXTERNAL g()\n{f()} {g()}\n== function f\n~ return 1',
    )
    const story = script.createStory({ seed: 1, functionOf() {}, variableChanged() {}, unboundGivesZero: true })
    story.open('a')
    expect(linesOf(story)).toEqual(['1 0'])
  })

  it('is called once, in its turn, from choices too', () => {
    const [give, price] = [vi.fn(() => ({ some: 'object' })), vi.fn(() => 3)]
    const source =
      'EXTERNAL give(x)\nEXTERNAL price()\nVAR n = 0\nOne.\n~ n = 1\n~ give("key")\n* [Pay {price()}] -> END'
    const story = opened(source, { functions: { give, price } })
    story.next('a')
    const before = story.save()
    expect(story.choicesAhead('a')).toBe(true)
    expect([story.save(), story.changes, give.mock.calls]).toEqual([before, [], []])
    expect(linesOf(story)).toEqual([])
    expect([story.choices('a')[0].text, give.mock.calls, price.mock.calls]).toEqual(['Pay 3', [['key']], [[]]])
  })

  it('sees no choices ahead of another line, an end or a fault', () => {
    for (const rest of ['Two.\n* A -> END', '# cue: x', '~ f()\n* A -> END', '- (top)\n# tag\n~ g()\n-> top']) {
      const story = opened(`EXTERNAL f()\nEXTERNAL g()\nOne.\n${rest}`, { functions: { g() {} } })
      story.next('a')
      expect(story.choicesAhead('a')).toBe(false)
    }
  }, 60_000)

  it('may bind late, leave a function to its fallback, or throw', () => {
    const functions = {}
    const story = opened('EXTERNAL f()\nEXTERNAL unused()\n{f()}\nGap.\n{f()}\n{f()}\n== function f\n~ return 1', {
      functions,
    })
    expect(story.next('a').text).toBe('1')
    functions.f = () => 2
    expect([story.next('a').text, story.next('a').text]).toEqual(['Gap.', '2'])
    functions.f = () => JSON.parse('{')
    expect(() => story.next('a')).toThrow('main.ink:6:1: the function "f" failed: ')
  })
})
