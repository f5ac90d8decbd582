"""What phones ask of the screens, and what they are shown."""
