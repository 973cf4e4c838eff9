"""What every screen is built from: painting, controls, widgets and the scene."""
