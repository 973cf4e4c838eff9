"""How each kind of player chooses an action."""
