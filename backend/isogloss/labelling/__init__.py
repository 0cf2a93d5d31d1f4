"""CEREAL's pipeline: cleaning a web corpus, and labelling it by country."""
