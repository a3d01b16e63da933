import { OUTLINE, Picture } from './picture.js'
import { animatedSheet, type Clip, type Sheet } from './sheets.js'

type Facing = 'down' | 'up' | 'right'

/** Hair or helmet, skin, coat and accent, each lit and in shade, by their letters in the drawings. */
type Look = Readonly<Record<'H' | 'h' | 'S' | 's' | 'C' | 'c' | 'A' | 'a', number>>

export const LOOKS = {
  wren: { H: 0xc9622f, h: 0x8f3d28, S: 0xf7cfa4, s: 0xdb9d7b, C: 0x3f9bb0, c: 0x2b6788, A: 0xf4d35e, a: 0xd39a3a },
  orla: { H: 0xe9e6ee, h: 0xaaa5c0, S: 0xc98f68, s: 0xa06a52, C: 0x8a559f, c: 0x5c3a7a, A: 0xf2a65a, a: 0xc9713d },
  bram: { H: 0xb9c6d3, h: 0x73829c, S: 0xf0bb90, s: 0xcf8c6c, C: 0xc2454a, c: 0x872f42, A: 0x6d4630, a: 0x4d3028 },
} satisfies Record<string, Look>

type Person = keyof typeof LOOKS

const SHARED = { e: OUTLINE, w: 0xffffff, b: 0x4d3028, p: 0x3d3a57, r: 0xe8857a, g: 0xf4d35e }

const rows = (text: string): string[] => text.trim().split(/\s+/)

const HEADS: Record<Facing, string[]> = {
  down: rows(`
    ..HHHHHH.. .HHHHHHHH. HHHHHHHHHh HHhHHHhhHh HhShhhSShh hSSSSSSSSh hSeSSSSeSh hSeSSSSeSh .rSSSSSSr. ..sSSSSs..`),
  up: rows(`
    ..HHHHHH.. .HHHHHHHH. HHHHHHHHHh HHHHHHHHHh HHHHHHHHhh hHHHHHHHhh hHhHHHhHhh hhhHhhhhhh .hhhhhhhh. ..shhhhs..`),
  right: rows(`
    ..HHHHHH.. .HHHHHHHH. HHHHHHHHHH HHHHHHhhHH HHHHhhSShh hHHhSSSSS. hHhsSSSeS. hhhsSSSeSS .hhsSSrSS. ..hsSSSS..`),
}

const BODIES: Record<Facing, string[]> = {
  down: rows('.aAAAAAAa. .CCaAACCc. .CCCAaCCc. .CCCCCCCc. .bbbggbbb. .cCCCCCcc.'),
  up: rows('.aAAAAAAa. .CCCCaACc. .CCCCCACc. .CCCCCCCc. .bbbbbbbb. .cCCCCCcc.'),
  right: rows('.AaAAAAa.. AacCCCCC.. ..cCCCCC.. ..cCCCCC.. ..bbbbbg.. ..cCCCCc..'),
}

const HATS: Record<Person, string[]> = {
  wren: rows('.......... .......... ....HH....'),
  orla: rows('....HH.... ...HHHh... ...aAAa...'),
  bram: rows('....CC.... ...CCc.... ....Cc.... .......... .......... .......... hhhhhhhhhh'),
}

/** `stride` is -1, 0 or 1: which foot is forward. `bob` lowers the upper body by a pixel. */
function figure(person: Person, facing: Facing, stride: number, bob: number): Picture {
  const colors = { ...SHARED, ...LOOKS[person] }
  const picture = new Picture(16, 26)
  for (const side of [-1, 1]) {
    const x = facing === 'right' ? 7 + side * stride * 2 : 7 + side * 2
    const lift = facing !== 'right' && side === stride ? 1 : 0
    picture.letters(x, 20 - lift, ['pp', 'pp', 'pp', facing === 'right' ? 'bbb' : 'bb'], colors)
  }
  picture.letters(3, 14 + bob, BODIES[facing], colors)
  if (facing === 'right') picture.letters(7 - stride * 2, 16 + bob, ['cc', 'cc', 'SS'], colors)
  else
    for (const side of [-1, 1])
      picture.letters(7.5 + side * 4.5, 15 + bob + Math.max(0, side * stride), [...'CcS'], colors)
  picture.letters(3, 4 + bob, HEADS[facing], colors).letters(3, 1 + bob, HATS[person], colors)
  return picture.outlined().shadowed(6, 2)
}

export function personSheet(person: Person): Sheet {
  const clips: Record<string, Clip> = {}
  for (const facing of ['down', 'up', 'right', 'left'] as const) {
    const pose = (stride: number, bob: number): Picture =>
      facing === 'left' ? figure(person, 'right', stride, bob).mirrored() : figure(person, facing, stride, bob)
    clips[`idle-${facing}`] = { frames: [pose(0, 0), pose(0, 1)], milliseconds: 600 }
    clips[`walk-${facing}`] = { frames: [pose(1, 1), pose(0, 0), pose(-1, 1), pose(0, 0)], milliseconds: 130 }
  }
  return animatedSheet(person, clips)
}

export function portrait(person: Person): Picture {
  const look = LOOKS[person]
  const colors = { ...SHARED, ...look }
  const lit = (light: number, dark: number, edge: number) => (x: number, y: number) => (x + y / 4 > edge ? dark : light)
  const face = new Picture(40, 40)
  if (person === 'orla') face.oval(20, 6, 5, 4, lit(look.H, look.h, 23)).rect(16, 7, 8, 2, look.A)
  if (person === 'bram') face.oval(21, 5, 3, 4, lit(look.C, look.c, 23))
  face
    .oval(20, 19, 12, 11.5, look.h)
    .oval(20, 41, 15, 9, lit(look.C, look.c, 36))
    .oval(20, 32, 9, 3.5, lit(look.A, look.a, 32))
  face.oval(20, 21.5, 9.5, 9.5, lit(look.S, look.s, 32))
  const fringe = (x: number): number =>
    person === 'bram' ? 16 : person === 'orla' ? 12 + Math.abs(x - 19.5) * 0.6 : 15 + ((x * 2) % 7) / 2
  face.oval(20, 18, 12, 10.5, (x, y) =>
    y > fringe(x) ? undefined : y > fringe(x) - 1 || x + y / 2 > 33 ? look.h : look.H,
  )
  for (const x of [14, 23])
    face.letters(x, 19, ['eee', 'wee', 'wee'], colors).rect(x + (x < 20 ? -1 : 2), 23, 2, 1, SHARED.r)
  face.letters(19, 23, ['.s', 'ss'], colors).letters(17, 26, ['b....b', '.bbbb.'], colors)
  if (person === 'bram') face.letters(15, 25, ['.AAAAAAAA.', 'AAAa..aAAA', 'A..bbbb..A'], colors)
  const backdrop = new Picture(40, 40).fill(0x3b4a63).oval(20, 22, 18, 18, 0x4d6280)
  return backdrop.draw(face.outlined(), 0, 0).enlarged(6)
}

export function henSheet(): Sheet {
  const colors = { ...SHARED, W: 0xfff6e6, v: 0xd9c7b8, R: 0xd9434a }
  const standing = rows('......RR.. .....WWW.. W....WeWg. WW..WWWR.. WWWWWWWW.. vWvvvWWW.. .vWWWWWv.. ..vvvvv...')
  const hen = (foot: number): Picture =>
    new Picture(12, 12)
      .letters(1, 1, standing, colors)
      .rect(4 + foot, 9, 1, 1, SHARED.g)
      .rect(6 - foot * 2, 9, 1, 1, SHARED.g)
      .outlined()
      .shadowed(5, 1.5)
  const frames = [hen(0), hen(1)]
  return animatedSheet('hen', {
    'walk-right': { frames, milliseconds: 160 },
    'walk-left': { frames: frames.map((frame) => frame.mirrored()), milliseconds: 160 },
  })
}
