"""Recording a match, and showing it again."""
