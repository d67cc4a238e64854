name: Combat movement
page: 142
rule: combat-movement
definition: Moving at your listed inches with your guard up, so at full OCV and DCV.
