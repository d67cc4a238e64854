name: What a Push adds to
source: Combat and You
rules: [house-pushing]
kind: slip
problem: The guide adds the extra STR to the attack roll.
decision: It adds to STR for that attack, and not to OCV.
reason: The bonus is measured in STR, and is paid for as STR.
