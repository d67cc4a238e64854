name: Combat and You
summary: Every house rule of one GM's combat guide, with the optional maneuvers that it takes for granted.
rule: house-rules-compared
source: Combat and You
options: {optional-maneuvers: true}
