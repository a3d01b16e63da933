// The game sets these two before each conversation.
VAR stage = "meet"
VAR pilot = ""
// Whether the player promised to speak to the Warden first.
VAR parley = false

== keeper ==
{ stage:
- "meet": -> briefing
- "mine": Odile: Lumen is the green crystal in the rock. Hold your fire on it and the guns will do the aiming. # id: keeper-mine
- "jammer": Odile: The gate is charged. The jammer sits at the far end of the Shoals, and I lose your picture near it. # id: keeper-jammer
- "warden": Odile: The way is open. When there is no gap in its fire, dash. Nothing can touch you while you do. # id: keeper-warden
- "ember": Odile: You broke the Warden and left the ember floating there? Go back for it, dear. # id: keeper-ember # mood: surprised
- "home":
  Odile: There it is. Still warm, too. # id: keeper-warm # mood: happy
  Odile: My hands are shaking. You had better be the one to put it back. # id: keeper-hands
- else: Odile: Every convoy is home. I have not had to shout at anyone all day. I hardly know what to do with myself. # id: keeper-free # mood: happy
}
-> END

= briefing
Odile: Forty years I kept that Lantern lit. Last night a thing called the Warden reached out of the Maw and took its ember. # id: brief-ember # mood: sad
Odile: The gate to the Maw lies past the Shoals. Mine 100 lumen to charge it, and silence the jammer that seals it. # id: brief-gate
Odile: And when you find the thing, what will you do? # id: brief-ask
+ [Open fire. # id: brief-fight]
  ~ parley = false
  Odile: Good. Aim for the eye. # id: brief-fight-reply # mood: angry
+ [Ask it why. # id: brief-parley]
  ~ parley = true
  Odile: Forty years, and that never crossed my mind. Ask, then. With your guns warm. # id: brief-parley-reply # mood: surprised
- Odile: Three convoys are adrift until you get back. Take any ship in the hangar. Try to return it. # id: brief-hangar
{ pilot:
- "juno": Juno: One monster, one night-light. Keep the kettle on. # id: brief-juno # mood: happy
- "brom": Brom: I steered home by that light for thirty years. I owe it one. # id: brief-brom
- "tik": Tik: Odds of survival computed! Odds deleted. Ready! # id: brief-tik # mood: happy
}
-> END

== wreck ==
Recorder: Hauler Marigold, last entry. Lost the Lantern, then the radio. Something out here is singing over every channel. # id: log-radio
Recorder: It sleeps until it is hit, then it fires in rings. Rock stops them. Crew is away in the pods. Somebody feed the cat. # id: log-rings
{ pilot:
- "juno": Juno: Fifteen shots a ring. I can count to fifteen. # id: log-juno
- "brom": Brom: Rest easy, Marigold. We will take it from here. # id: log-brom # mood: sad
- "tik": Tik: I have no picture and I do not like it. # id: log-tik # mood: sad
}
-> END

// The Warden's cutscene waits on this, with its eye just open.
== warden ==
{ parley:
  Odile: You promised me a question. Warden! Why take our light? # id: warden-ask
  Warden: TEN THOUSAND SHIPS STEERED BY IT. NOT ONE STEERED HERE. # id: warden-answer
- else:
  Odile: There is the eye. Give it everything you have. # id: warden-aim # mood: angry
}
-> END

// Heard in flight, with each new objective.
== radio ==
{ stage:
- "mine": Odile: Radio check. The gate to the Shoals is east of my pad. # id: radio-mine
  { pilot:
- "juno": Juno: Loud and clear. Mostly loud. # id: radio-mine-juno
- "brom": Brom: East it is. # id: radio-mine-brom
- "tik": Tik: East located! It was beside north. # id: radio-mine-tik # mood: happy
}
- "jammer": Odile: That is the gate charged. Now stop that jammer singing. # id: radio-jammer # mood: happy
- "warden": Odile: I have your picture back, and the Maw is open. # id: radio-warden
  { pilot:
- "juno": Juno: Then watch this. # id: radio-warden-juno
- "brom": Brom: Never liked the look of that place. # id: radio-warden-brom
- "tik": Tik: Is it too late to be a toaster? # id: radio-warden-tik # mood: surprised
}
- "ember":
  { parley:
    Odile: It was only lonely. We will hang a small lamp out there. Bring me the ember. # id: radio-lonely # mood: sad
  - else:
    Odile: Right in the eye! Now pick up my ember. # id: radio-ember # mood: happy
  }
- "home": Odile: I can see it glowing from here. Come home. # id: radio-home # mood: happy
}
-> END
