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
