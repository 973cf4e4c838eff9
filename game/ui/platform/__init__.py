"""What the operating system provides: the window, sound, threads and the log."""
