export const WHITE = 0xffffff
export const TEAL = 0x3fe0c5
export const AMBER = 0xffb454
export const CORAL = 0xff5d6c
export const VIOLET = 0x8f7bff
export const BONE = 0xe9e4d8
