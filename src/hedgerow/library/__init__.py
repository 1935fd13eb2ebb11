"""The checked, public face of the engine. `hedgerow` exports its names."""
