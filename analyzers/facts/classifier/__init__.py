"""The sentence classifier: a linear model that scores how much text reads like an attack."""
