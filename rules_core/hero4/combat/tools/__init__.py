"""The combat calculators. They read arguments and lay out results; the rules are one level up."""
