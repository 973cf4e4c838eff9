"""Rules text, lessons, drills and the coach: data and words, with no window."""
