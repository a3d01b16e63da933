VAR errand = false
VAR for_pie = false
VAR lit = false

=== orla ===
{ lit: -> thanks }
{ errand: -> hurry }
Orla: The beacon is out, and the ferry sails at dusk. Will you light it?
+ [Of course.]
  Wren: Of course. Which way?
+ [What is in it for me?]
  ~ for_pie = true
  Orla: A whole plum pie. Now hurry.
+ [Not now.]
  Orla: The tide will not wait, dear.
  -> END
- ~ errand = true
Orla: Bram! Open the north gate! # cue: open-gate
-> END

= hurry
Orla: North, through the gate. Go on!
-> END

= thanks
Orla: I can see it from here. {for_pie: Your pie is in the oven.|You have a kind heart, Wren.}
-> END

=== bram ===
Bram: {errand: Mind the roots on the way up.|Nobody passes without Orla's word.}
-> END

=== beacon ===
{ lit:
  Wren: It will burn all night.
  -> END
}
Wren: Cold as a stone. Where is my flint? # cue: light-beacon
-> END

=== beacon_lit ===
~ lit = true
Wren: {for_pie: That ought to be worth a pie.|There. The ferry will find its way home.}
-> END
