"""Shows that a journey can be finished, whatever its players choose or destroy."""
