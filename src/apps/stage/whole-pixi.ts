// A module of its own, so that the parts of Pixi which only a host's rigs may need are loaded only with them.
export * from 'pixi.js'
