VAR trusted = false

== parley ==
Ida: Halt # id: halt
+ [Pay]
  Pass # cue: paid # play: gate
+ [Leave]
- -> END

== radio ==
Ida: Hi # cue: heard
-> END

== skit ==
>>> haggle
>>> fade out over=0.5 &
>>> camera Gate
>>> play gate
>>> battle
>>> travel belt
-> END
