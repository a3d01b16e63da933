LIST bag = (map), key, rope
VAR gold = 1
VAR half = -2.0
VAR exit = -> yard
EXTERNAL roll(sides)
# title
-> hall

== hall
The hall, {hall} times. {one|two|three} {&tick|tock} {~a|b|c} {!once} <>
glued. # cue: hall-{gold}
# alone
~ temp luck = RANDOM(1, 6) + roll(3)
~ raise(gold, luck)
{ gold % 3:
  - 0: Even, {name_of(luck)}.
  - 1:
    ~ bag += key
    -> cellar(luck) ->
  - else: Odd {7 / half}.
}
<- window(luck)
<- door
{TURNS_SINCE(-> yard) > 1: It has been a while.}
* {bag ? key} "Key[."]," I say, {LIST_RANDOM(bag)}.
  ~ bag -= key
  * * [{Deep|Deeper}] -> cellar(0) -> cellar(1) ->
  * * (shallow) Shallow
  - - (back) Back {shallow}.
+ {roll(2) > 0} [Wait {CHOICE_COUNT()}]
  ~ chatter()
* -> hall
- {gold < 30: -> hall}
-> exit

== window(luck)
~ gold++
{luck > 4: A bird sings.}
+ [Look, {luck}] You look. -> yard

== door
{ gold > 4:
  * [Pay] -> pay
}
-> DONE
= pay
~ gold -= 4
{ cycle:
  - Paid.
    Thanks.
  - Again.
}
-> hall

== cellar(depth)
Down {depth}.
+ [Up] ->->
* [Away] ->-> yard

== yard
{yard > 3: -> END}
Outside, turn {TURNS()}.
-> hall

== function raise(ref what, by)
~ what += by

== function name_of(n)
{n > 3: high|low}

== function chatter
Chat.
~ gold += 2
Chatter {gold}.
