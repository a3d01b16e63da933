// Imports run in order, so Pixi alone sees what is lent. A bundler drops this file, as it has no exports.
import { takeBack } from './lend.js'
import 'pixi.js'

takeBack()
