import { expect, it } from 'vitest'
import { pageOf } from '../../src/apps/cli/check-page/page.js'
import { runCheck } from '../../src/apps/cli/check-run.js'
import { packOf } from './support.js'

const STORY = `== talk ==
Say <script>alert(1)</script> & go.
+ [Stay] -> END
+ ["><img src=x>] -> pit
== pit ==
Down.
* {false} [Climb] -> END
== attic ==
Dust.
-> END`

it.each([
  ['as it is', STORY],
  ['with a BOM and CRLF', `\uFEFF${STORY.replaceAll('\n', '\r\n')}`],
])('marks each line of a script %s, and puts the fault and the way to it on the map', async (_name, story) => {
  const page = pageOf(await runCheck(packOf(story)))
  const classesOf = (pattern) => Array.from(page.matchAll(pattern), ([, classes]) => classes.trim())
  expect(classesOf(/<li id="s0-\d+" class="(.*?)"/g)).toEqual([
    'heading',
    'reached',
    'reached',
    'reached way',
    'heading',
    'reached',
    'fault',
    'heading',
    'missed',
    'code',
  ])
  expect(classesOf(/<g class="section (.*?)"/g)).toEqual(['way', 'fault', 'missed'])
  expect(classesOf(/<circle class="(\w+)" cx="\d+" cy="\d+" r="4"/g)).toEqual(['reached', 'way', 'missed'])
  expect(classesOf(/<path class="(.*?)"/g)).toEqual(['link way'])
  expect(page).toContain('Say &lt;script&gt;alert(1)&lt;/script&gt; &amp; go.')
  expect(page).not.toMatch(/<img|<script>alert/)
})
