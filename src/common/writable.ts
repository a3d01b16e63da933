/** For the code that makes or updates a value which others only read. */
export type Writable<Value> = { -readonly [Field in keyof Value]: Value[Field] }
