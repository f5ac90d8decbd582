"""One match on several sofas, by rollback, and what else they must agree on."""
