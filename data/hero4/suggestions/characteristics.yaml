name: Suggested Characteristics
page: 13
order: 1
groups:
  - name: How strong are you?
    step: characteristics
    one: true
    says: Strength lifts, throws and punches, and makes you harder to hurt.
    typical: Strength 10 to 20, or 40 to 60 if it is your main weapon
    cards:
      - {id: str-10, name: Average, says: You leave the lifting to others., characteristics: {str: 10}}
      - {id: str-15, name: Fit, says: You can carry a friend out of a fire., characteristics: {str: 15}}
      - {id: str-20, name: Powerful, says: A champion weightlifter., characteristics: {str: 20}}
      - {id: str-40, name: Superhuman, says: You throw cars., characteristics: {str: 40}}
      - {id: str-50, name: Mighty, says: You throw trucks., characteristics: {str: 50}}
      - {id: str-60, name: Titanic, says: Your fist is all the weapon you need., characteristics: {str: 60}}
  - name: How quick are you?
    step: characteristics
    one: true
    says: Dexterity helps you hit, dodge and go first. Speed is how many times you act in a Turn.
    typical: Dexterity 18 to 26, Speed 4 to 6
    cards:
      - {id: dex-18, name: Steady, says: Faster than any thug and slower than most villains., characteristics: {dex: 18, spd: 4}}
      - {id: dex-20, name: Quick, says: You keep pace with a super fight., characteristics: {dex: 20, spd: 5}}
      - {id: dex-23, name: Agile, says: You hit more often than you miss., characteristics: {dex: 23, spd: 5}}
      - {id: dex-26, name: Lightning, says: You usually go first and are hard to hit., characteristics: {dex: 26, spd: 6}}
      - {id: dex-29, name: A blur, says: Everyone else seems to be wading., characteristics: {dex: 29, spd: 7}}
  - name: How hardy are you?
    step: characteristics
    one: true
    says: Constitution keeps a big hit from costing you your next action. Body keeps you alive.
    typical: Constitution 18 to 28, Body 10 to 15
    cards:
      - {id: con-18, name: Healthy, says: Try not to get hit., characteristics: {con: 18, body: 10}}
      - {id: con-20, name: Hardy, says: You can take an ordinary hit., characteristics: {con: 20, body: 11}}
      - {id: con-23, name: Rugged, says: It takes a good hit to rattle you., characteristics: {con: 23, body: 12}}
      - {id: con-28, name: Unstoppable, says: Almost nothing slows you., characteristics: {con: 28, body: 15}}
  - name: What is your mind like?
    step: characteristics
    one: true
    says: Intelligence notices and works things out. Ego is willpower, and aims mental powers.
    typical: Intelligence 10 to 18, Ego 10 to 14, or 20 and more for a mentalist
    cards:
      - {id: int-10, name: Ordinary, says: Nobody's fool., characteristics: {int: 10, ego: 10}}
      - {id: int-13, name: Sharp, says: You catch what others miss., characteristics: {int: 13, ego: 11}}
      - {id: int-18, name: Brilliant, says: The one with the plan., characteristics: {int: 18, ego: 14}}
      - {id: ego-23, name: Iron-willed, says: Other minds give way to yours., characteristics: {int: 13, ego: 23}}
  - name: How do you come across?
    step: characteristics
    one: true
    says: Presence overawes others, and keeps you from being overawed.
    typical: Presence 15 to 20
    cards:
      - {id: pre-10, name: Unassuming, says: People look past you., characteristics: {pre: 10}}
      - {id: pre-15, name: Confident, says: People listen., characteristics: {pre: 15}}
      - {id: pre-20, name: Commanding, says: Thugs think again when you arrive., characteristics: {pre: 20}}
  - name: Anything more?
    step: characteristics
    cards:
      - {id: tough, name: Rolls with the blows, says: Every hit hurts a little less., adds: {pd: 4, ed: 4}}
      - {id: tireless, name: Tireless, says: You fight longer and get your breath back sooner., adds: {rec: 2, end: 12}}
      - {id: stubborn, name: Stays standing, says: It takes more to knock you out., adds: {stun: 5}}
      - {id: handsome, name: Good-looking, says: The cameras like you., characteristics: {com: 14}}
