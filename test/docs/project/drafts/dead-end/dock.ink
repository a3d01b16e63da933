VAR coins = 0

== market ==
Trader: That is a fine map. Is it for sale?
+ [Sell the map]
  ~ coins = 5
  Trader: Five coins, and no questions.
+ [Keep it]
  Trader: You know where to find me.
- -> END

== dock ==
Mara: What is in the crate?
+ [The truth.] -> office
+ [Machine parts.] -> search

== search ==
Mara: Then you will not mind if I look.
+ [Go ahead.] -> office
+ {coins > 10} [Offer a bribe]
  Mara: I saw nothing.
  -> ferry

== office ==
Mara: Thank you. What do you need?
+ [Ask the way] -> ferry
+ {coins > 0} [Hire a boat]
  Mara: Take the red one.

== ferry ==
Mara: The ferry leaves at dawn.
-> END
