"""The parts that menus are built from."""
