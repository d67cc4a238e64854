name: Grappling
per_size: 2
