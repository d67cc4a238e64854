name: The least END that an action costs
page: 168
rules: [endurance, using-powers]
kind: two-readings
problem: Rounding would make a small Power, a little STR or a short move free. Only Reduced Endurance names a minimum.
decision: Whatever costs END at all costs at least 1 END a Phase. Each Power, STR and movement is rounded by itself.
reason: A Power bought at half END still costs 1, and so does an action that uses no STR.
