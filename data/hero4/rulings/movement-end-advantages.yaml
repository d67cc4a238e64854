name: END for a Movement Power with Advantages
page: 55
rules: [movement-powers, power-advantages, reduced-endurance]
kind: two-readings
problem: Movement costs END by the inch, but the rule for Advantages bases every Power's END on its Active Points.
decision: Movement pays by its inches alone, whatever its Advantages. At half END, halve the inches first.
reason: The chapters on movement and on END both charge by distance, and name no exception.
