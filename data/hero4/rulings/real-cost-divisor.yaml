name: What divides the Active Cost
page: 101
rules: [power-limitations]
kind: slip
problem: One sentence counts Advantages in the total that divides the Active Cost.
decision: Only Limitations divide the Active Cost.
reason: The formula and every example use Limitations alone.
