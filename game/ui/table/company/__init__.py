"""The people round a live table: their talk, their faces, their cards, and the big moments."""
