"""Draws the circuit into assets/art. Run it from the checkout: python -m build_scripts.generate.scenery"""
