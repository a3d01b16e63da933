import { lendGlobals } from '../../host/lend-globals.js'

const document = { createElement: () => ({ canPlayType: () => '' }) }

export const takeBack = lendGlobals({ navigator: { userAgent: '' }, window: {}, document })
