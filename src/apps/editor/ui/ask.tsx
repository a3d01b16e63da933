import { signal } from '@preact/signals'
import type { ComponentChildren, JSX } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'

export interface Question {
  readonly label: string
  readonly value?: string
  /** Makes it a choice among these. */
  readonly choices?: readonly string[]
  /** Offered while typing. */
  readonly suggestions?: readonly string[]
  readonly hint?: string
  /** Says what is wrong with an answer, if anything is. */
  check?(answer: string): string | undefined
}

interface Wording {
  /** The button that goes ahead. Default: Add. */
  readonly action?: string
  readonly message?: string
}

export const asked = signal<
  (Wording & { title: string; questions: readonly Question[]; answer(answers?: string[]): void }) | null
>(null)

/** Asks in a dialog. Gives one answer for each question, or undefined if the user cancels. */
export function ask(
  title: string,
  questions: readonly Question[],
  wording: Wording = {},
): Promise<string[] | undefined> {
  return new Promise((answer) => {
    asked.value = { ...wording, title, questions, answer }
  })
}

export async function confirm(title: string, action: string, message: string): Promise<boolean> {
  return (await ask(title, [], { action, message })) !== undefined
}

export function Modal(props: { title: string; onClose(): void; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => dialog.current?.showModal(), [])
  return (
    <dialog ref={dialog} aria-label={props.title} onClose={props.onClose} closedby="any">
      <h2>{props.title}</h2>
      {props.children}
    </dialog>
  )
}

export function AskDialog(): JSX.Element | null {
  const id = useId()
  if (!asked.value) return null
  const { title, questions, answer, action = 'Add', message } = asked.value
  const close = (answers?: string[]): void => {
    asked.value = null
    answer(answers)
  }
  const submit = (event: SubmitEvent): void => {
    event.preventDefault()
    const form = event.currentTarget as HTMLFormElement
    const inputs = [...form.querySelectorAll<HTMLInputElement>('input, select')]
    const answers = inputs.map(({ value }, index) => (questions[index].choices ? value : value.trim().normalize()))
    for (const [index, text] of answers.entries())
      inputs[index].setCustomValidity(text === '' ? 'This is needed.' : (questions[index].check?.(text) ?? ''))
    if (form.reportValidity()) close(answers)
  }
  return (
    <Modal key={title} title={title} onClose={() => close()}>
      <form onSubmit={submit} noValidate>
        {message && <p>{message}</p>}
        {questions.map(({ label, value, choices, suggestions, hint }, index) => (
          <div class="field" key={label}>
            <label for={`${id}.${index}`}>{label}</label>
            {choices ? (
              <select id={`${id}.${index}`}>
                {choices.map((choice) => (
                  <option key={choice} value={choice} selected={choice === value}>
                    {choice}
                  </option>
                ))}
              </select>
            ) : (
              <input
                id={`${id}.${index}`}
                defaultValue={value}
                list={`${id}.${index}-list`}
                autocomplete="off"
                onFocus={(event) => event.currentTarget.select()}
                onInput={(event) => event.currentTarget.setCustomValidity('')}
              />
            )}
            <Suggestions id={`${id}.${index}-list`} values={suggestions} />
            {hint && <p class="hint">{hint}</p>}
          </div>
        ))}
        <footer>
          <button type="button" onClick={() => close()}>
            Cancel
          </button>
          <button type="submit" class="primary">
            {action}
          </button>
        </footer>
      </form>
    </Modal>
  )
}

export function Suggestions({ id, values }: { id: string; values?: readonly string[] }): JSX.Element {
  return (
    <datalist id={id}>
      {values?.map((value) => (
        <option key={value} value={value} />
      ))}
    </datalist>
  )
}
