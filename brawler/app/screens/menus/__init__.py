"""The title, the main menu, and the pages that they lead to."""
