"""What is kept between runs: settings, the database and PHH files."""
