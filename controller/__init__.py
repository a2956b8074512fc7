"""The product: rules, screens, saving and the loop. It reaches hardware only through `hal`."""
