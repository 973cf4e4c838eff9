"""Strategy drills: spots from well-played hands, and what the coach makes of an answer."""
