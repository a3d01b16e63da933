// Conversations are written in ink: https://www.inklestudios.com/ink
// A line that starts with one of the pack's "speakers" is theirs, and a # starts a tag.
VAR going = false

== hail ==
Noor: So that is the gate. It is bigger than the charts make out. # mood: surprised
Noor: Shall we see what is on the other side?
+ [Take us through.]
  ~ going = true
  Noor: I hoped you would say that. # mood: happy # cue: course-set
+ [Not yet.]
  Noor: It has waited this long. # mood: sad
- -> END
