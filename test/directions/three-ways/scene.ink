>>> walk Mom to Player stop=24
>>> face Player Mom
Mom: Going out?
+ [Yes.]
  >>> camera Gate over=1
  >>> tween Gate y 368 over=0.5
  >>> give potion
  >>> camera back over=0.5
+ [No.]
  Mom: Some air will do you good.
- >>> fade out over=0.5
>>> travel road
>>> fade in over=0.5
Player: Here we go.
