"""From a maze to a drawing."""
