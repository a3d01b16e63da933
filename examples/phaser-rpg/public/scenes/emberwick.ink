VAR errand = false
VAR for_pie = false
VAR lit = false

=== orla ===
>>> walk Orla to Player stop=24
>>> face Player Orla
{ lit: -> thanks }
{ errand: -> hurry }
Orla: The beacon is out, and the ferry sails at dusk. Will you light it? # id: orla_sp2ml
+ [Of course. # id: orla_rkp0u]
  >>> emote Orla heart
+ [What is in it for me? # id: orla_g4td4]
  ~ for_pie = true
  >>> emote Orla anger
  Orla: A whole plum pie. Now hurry. # id: orla_uf9zn
+ [Not now. # id: orla_lgnb7]
  Orla: The tide will not wait, dear. # id: orla_z6szs
  -> END
- ~ errand = true
>>> camera Post over=1.2 zoom=4
>>> walk Bram to Aside
>>> face Bram down
Bram: Stand clear. She sticks a bit. # id: orla_psb6v
>>> shake amount=3 over=1.4 &
>>> tween Gate x 260 over=1.4
>>> camera back over=1
>>> give flint
Orla: Take my <item>flint</item>, and mind the crows. # id: orla_ydzqc
-> END

= hurry
Orla: North, through the gate. Go on! # id: orla_h0uat
-> END

= thanks
Orla: I can still see it from here. # id: orla_95i7n
-> END

=== bram ===
>>> face Bram Player
{ errand:
  Bram: Mind the roots on the way up. # id: bram_q2v5p
- else:
  Bram: Nobody passes without Orla's word. # id: bram_h0xa3
}
-> END

=== beacon ===
{ lit:
  Wren: It will burn all night. # id: beacon_oe8a8
  -> END
}
>>> emote Player surprise
Wren: Crows! They have nested in it. # id: beacon_6jy2z
>>> fight 3
>>> walk Player to Steps
>>> face Player up
>>> play lighting
>>> play burning
~ lit = true
Wren: There. The ferry will find its way home. # id: beacon_6qxld
>>> fade out
>>> travel village
>>> place Player at Square
>>> place Orla at Greeting
>>> face Player Orla
>>> face Orla Player
>>> fade in
{ for_pie:
  >>> give pie
  Orla: One plum <item>pie</item>, as promised. # id: beacon_8eucp
- else:
  >>> jump Orla
  Orla: You have a kind heart, Wren. # id: beacon_nxah9
}
-> END
