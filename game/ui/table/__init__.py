"""The card table on screen. Live play, watching, lessons and replays all feed it events."""
