export const shoot = (page, name) => page.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled' })
