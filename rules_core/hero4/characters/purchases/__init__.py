"""Skills, Perks, Talents and Disadvantages: one shape of data, one way to price them, and one reader."""
