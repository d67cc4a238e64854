name: Sticky
page: 97
kind: advantage
value: 1/2
fits:
  - needs: ["power:entangle", "has:uncontrolled"]
    says: Sticky is for Powers that need no conscious control, such as an Entangle or an Uncontrolled attack.
  - needs: ["category:standard", "category:adjustment", "category:movement", "category:size", "category:special", "has:based-on-con"]
    says: A Mental Power can be Sticky only if it is Based on CON.
