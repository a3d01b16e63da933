// The nearest thing with GSAP: one timeline, on a canvas.
import { gsap } from 'gsap'

const context = document.querySelector('canvas')?.getContext('2d') as CanvasRenderingContext2D
const hero = { x: 0, y: 0 }
gsap.timeline({ onUpdate: () => context.fillRect(hero.x, hero.y, 10, 10) }).to(hero, { x: 100, duration: 2 })
