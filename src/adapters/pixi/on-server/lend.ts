import { lendGlobals } from '../../host/lend-globals.js'

export const takeBack = lendGlobals({ navigator: { userAgent: '' } })
