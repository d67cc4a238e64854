name: Character Points
page: 8
marks: [Character Points, Character Point]
rule: character-points
definition: What a character is bought with. They come from the campaign's base, from Disadvantages and from experience.
