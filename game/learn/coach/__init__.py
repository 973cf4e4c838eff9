"""The coach: a seat's share, its outs, what wins here, and the expert's choice in words."""
