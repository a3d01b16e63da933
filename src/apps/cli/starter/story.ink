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

// A line that starts with >>> is a direction. The story waits until it is done, unless it ends in &.
// "give" is one of the pack's "commands", which the game carries out.
== escort ==
>>> walk Tug to Player stop=120
>>> face Player Tug
>>> emote Tug question
Tug: New in these parts? I can show you the way to the Drift.
+ [Lead on.]
  >>> face Tug Buoy
  >>> camera Buoy over=1 zoom=1.3
  Tug: Round that buoy, then straight on. Here is my spare chart.
  >>> give chart
  >>> camera back over=0.8
  >>> walk Tug to Buoy stop=70 speed=220 &
  >>> wait 0.9
  >>> walk Player to Buoy stop=170 speed=220
  >>> fade out
  >>> travel drift
  >>> fade in
  Noor: The Drift. It is even emptier than it sounds. # mood: surprised
+ [Not today.]
  >>> emote Tug dots
  >>> walk Tug to Buoy stop=70
- -> END
