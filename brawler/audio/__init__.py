"""From events to sound, all of it synthesised from the recipes in assets/."""
