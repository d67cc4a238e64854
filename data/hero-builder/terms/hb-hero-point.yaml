name: Hero Point
marks: [Hero Point, Hero Points]
rule: hb-hero-points
definition: An award for good play, spent like an Action Point for a greater effect.
