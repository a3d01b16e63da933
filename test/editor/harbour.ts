/** Haggling runs out of content, and nothing ever gives the pass. */
export const HARBOUR = `VAR pass = false

== quay ==
Mara: Evening.
- (ask)
Mara: Well?
+ [Ask about the ferry]
  Mara: Two coins.
  + + [Pay] -> ferry
  + + [Haggle]
      Mara: One, then.
      -> ferry.cheap
+ {pass} [Show the pass]
  Mara: This way.
  -> office
+ [Leave] -> END

== ferry ==
= deck
Mara: Mind the rope.
-> END
= cheap
Mara: You row.
{pass: -> ferry.cheap}

== office ==
Mara: Sign here.
-> END
`

export const HARBOUR_PACK = {
  version: 1,
  levels: { yard: {} },
  cutscenes: { quay: { story: 'harbour.ink', knot: 'quay' } },
}
