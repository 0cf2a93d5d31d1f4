"""Words by group: counts, rates, names and distinctiveness."""
