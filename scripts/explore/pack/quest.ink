EXTERNAL give(item)
VAR coins = 0

== function give(item) ==
~ return 0

== offer ==
~ coins += 1
Hi # cue: offered # play: reward
Well # cue: asked
* [Take]
  ~ give("sword")
  Yes # cue: took # play: epilogue
  ~ coins += 10
* [Refuse]
  ~ give("apple")
- Bye # cue: parted
-> END

== epilogue ==
{coins > 10:
  Rich # cue: rich
- else:
  Poor # cue: poor
}
~ coins += 100
-> END

== errand ==
>>> tween Gate alpha 0.5 over=1.5 &
>>> pay 1
Hi # cue: offered
>>> walk Gate to 4,0 speed=4
Well # cue: asked
* [Take]
  >>> play reward
  ~ give("sword")
  ~ coins += 10
* [Refuse]
  >>> haggle
  >>> battle
- >>> travel gulf
>>> cue parted
-> END
