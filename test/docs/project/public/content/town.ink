== bark ==
Mara: What is in the crate? # id: dock-ask
Mara: Move along.
-> END
