"""The ground of an arena, what lies below it, and what moves on either."""
