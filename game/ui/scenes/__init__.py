"""The screens. Scenes compose widgets and hold no rules."""
