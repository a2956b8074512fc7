"""The bodies of screens. Each paints itself in either size of print, and puts itself in words."""
