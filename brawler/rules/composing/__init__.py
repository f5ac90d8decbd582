"""What content is composed from: stats, modifiers, triggers, effects and patches."""
