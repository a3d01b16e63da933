import type { Signal } from '@preact/signals'
import type { RefObject } from 'preact'
import { useLayoutEffect } from 'preact/hooks'

export interface Size {
  readonly width: number
  readonly height: number
}

/** Keeps a signal at the inner size of an element. */
export function useSize(element: RefObject<HTMLElement | null>, size: Signal<Size>): void {
  useLayoutEffect(() => {
    const target = element.current
    if (!target) return
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = target
      if (width !== size.peek().width || height !== size.peek().height) size.value = { width, height }
    }
    const observer = new ResizeObserver(measure)
    observer.observe(target)
    measure()
    return () => observer.disconnect()
  }, [element, size])
}
