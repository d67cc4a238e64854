name: Suggested Disadvantages
page: 117
order: 3
groups:
  - name: Does the world know who you are?
    step: disadvantages
    one: true
    cards:
      - {id: secret, name: A secret identity, says: You have an ordinary life to protect., lines: [Secret Identity]}
      - {id: public, name: Everyone knows, says: Fans and enemies can always find you., lines: [Public Identity]}
  - name: What drives you?
    step: disadvantages
    says: These are promises about how you will play.
    cards:
      - {id: no-killing, name: Will not kill, says: "Not ever, and you stop others too.", lines: ["Psychological Limitation: Will not kill (Common, Total)"]}
      - {id: protective, name: Protects bystanders, says: You let the villain go to save a stranger., lines: ["Psychological Limitation: Protects bystanders (Common, Strong)"]}
      - {id: cocky, name: Overconfident, says: You always think that you can win., lines: ["Psychological Limitation: Overconfident (Very Common, Moderate)"]}
      - {id: honest, name: Keeps every promise, says: Even one made to a villain., lines: ["Psychological Limitation: Keeps every promise (Uncommon, Strong)"]}
      - {id: curious, name: Too curious, says: You open the door marked Keep Out., lines: ["Psychological Limitation: Too curious (Common, Moderate)"]}
  - name: Who is after you?
    step: disadvantages
    says: The GM rolls to see whether they turn up in an adventure.
    cards:
      - {id: nemesis, name: A nemesis, says: A villain who is your match often comes for you., lines: ["Hunted: A nemesis (As Powerful, 11-)"]}
      - {id: syndicate, name: A crime syndicate, says: It is bigger than you and has friends in high places., lines: ["Hunted: A crime syndicate (More Powerful, 8-, NCI)"]}
      - {id: watched, name: The government, says: It only watches. So far., lines: ["Watched: The government (More Powerful, 8-, NCI)"]}
  - name: Who complicates your life?
    step: disadvantages
    cards:
      - {id: loved-one, name: Someone you love, says: An ordinary person who keeps getting into danger., lines: ["DNPC: Someone you love (Normal, 11-)"]}
      - {id: child, name: A child in your care, says: Now and then they are in the wrong place., lines: ["DNPC: A child in your care (Incompetent, 8-)"]}
      - {id: rival, name: A rival, says: Another hero wants your headlines., lines: ["Rivalry: Another hero (Professional)"]}
      - {id: bad-press, name: Bad press, says: Many people have heard that you are a menace., lines: ["Reputation: A menace (11-)"]}
      - {id: unlucky, name: Unlucky, says: Things go wrong just when you are winning., lines: [1d6 Unluck]}
      - {id: poor, name: Short of money, says: Heroics do not pay., lines: [Poor]}
