export type { StageView } from '../host/stage-view.js'
export { type AttachEditorOptions, type AttachedEditor, attachEditor } from './attach-editor.js'
