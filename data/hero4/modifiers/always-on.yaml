name: Always On
page: 102
kind: limitation
value: -1/2
fits:
  - {needs: ["duration:persistent"], says: An Always On Power must be Persistent.}
  - {needs: ["end:none"], says: An Always On Power must cost no END.}
