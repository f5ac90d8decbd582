"""The screens that every mode shares."""
