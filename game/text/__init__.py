"""Hand names, plurals, lists and figures: every word that more than one screen says."""
