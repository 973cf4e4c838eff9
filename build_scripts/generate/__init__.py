"""Scripts that write the files made from others."""
